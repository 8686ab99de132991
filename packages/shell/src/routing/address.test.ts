import { expect, test } from 'vitest';
import { formatAddress, parseAddress, signInHref } from './address.ts';

test.each(['007', '1e3', 'true', '{"a":1}', '西湖 a&b=c?d#e+%', ''])(
  'the value %j stays as it is',
  (id) => {
    const address = { path: '/station/detail', query: { id } };
    expect(parseAddress(formatAddress(address))).toEqual(address);
  },
);

test('a trailing slash changes nothing', () => {
  expect(parseAddress('/order/list/?q=1')).toEqual(parseAddress('/order/list?q=1'));
  expect(parseAddress('').path).toBe('/');
});

test('signing in remembers the path and its query, if routes are recorded', () => {
  const from = parseAddress('/order/detail?id=7');
  expect(parseAddress(signInHref(from, true)).query).toEqual({ redirect: '/order/detail?id=7' });
  expect(signInHref(from, false)).toBe('/login');
});

test.each(['/', '/403', '/404', '/login'])('%s is not worth remembering', (path) => {
  expect(signInHref({ path, query: {} }, true)).toBe('/login');
});
