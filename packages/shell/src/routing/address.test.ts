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

test('an escaped path is the same path, and a stray percent sign does no harm', () => {
  expect(parseAddress('/%E6%8A%A5%E8%A1%A8').path).toBe('/报表');
  expect(parseAddress('/100%').path).toBe('/100%');
});
