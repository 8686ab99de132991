import type { signIn } from '@evcs/contract/session';
import { getSite } from '@evcs/contract/site';
import { expect, expectTypeOf, test } from 'vitest';
import { call, configureClient, tokenStore } from './index.ts';
import { get, post, serve } from './test-server.ts';

test('sends the stored token in both headers, and the language', async () => {
  const { requests } = await serve();
  expect(sessionStorage.getItem('token')).toBe('first');
  await call(get('/a'), {}, { headers: { 'idempotency-key': 'k' } });
  tokenStore.clear();
  configureClient({ language: () => 'en', baseUrl: undefined });
  await call(get('/a'), {});

  expect(requests[0]?.headers).toMatchObject({
    token: 'first',
    authorization: 'Bearer first',
    'accept-language': 'zh',
    'idempotency-key': 'k',
  });
  expect(requests[1]?.headers['accept-language']).toBe('en');
  expect(requests[1]?.headers).not.toHaveProperty('token');
  expect(requests[1]?.headers).not.toHaveProperty('authorization');
});

test('fills the path, and leaves blanks out of the query', async () => {
  const { requests } = await serve();
  const blanks = { city: undefined, county: null, sort: '' };
  await call(get('/s/{id}'), { id: 'a/b?', q: '湖&+', n: 0, on: false, k: [1, 2], ...blanks });
  expect(requests[0]?.url).toBe('/api/s/a%2Fb%3F?q=%E6%B9%96%26%2B&n=0&on=false&k=1&k=2');
});

test.each([undefined, '', '.', '..'])('the id %j reaches no other endpoint', async (id) => {
  const { requests } = await serve();
  await expect(call(get('/s/{id}'), { id })).rejects.toMatchObject({ code: 404 });
  expect(requests).toEqual([]);
});

test('a body is UTF-8 JSON without the fields of the path', async () => {
  const { requests } = await serve();
  await call({ method: 'PUT', path: '/s/{id}' }, { id: 7, name: '西湖', note: '', city: null });
  expect(requests[0]).toMatchObject({
    url: '/api/s/7',
    headers: { 'content-type': 'application/json;charset=UTF-8' },
    body: '{"name":"西湖","note":"","city":null}',
  });
});

test('a body is a form when that is configured', async () => {
  const { requests } = await serve();
  configureClient({ contentType: 'application/x-www-form-urlencoded;charset=UTF-8' });
  await call(post('/s'), { name: '湖 &', note: '', gone: undefined, k: [1, 2] });
  expect(requests[0]).toMatchObject({
    headers: { 'content-type': 'application/x-www-form-urlencoded;charset=UTF-8' },
    body: 'name=%E6%B9%96+%26&note=&k=1&k=2',
  });
});

test('a file makes the body multipart, and goes last', async () => {
  const { requests } = await serve();
  await call(post('/imports'), { file: new File(['站,桩'], '订单.csv'), dryRun: true });
  expect(requests[0]?.headers['content-type']).toMatch(/^multipart\/form-data; boundary=/);
  expect(requests[0]?.body).toMatch(/name="dryRun".*true.*filename="订单.csv".*站,桩/s);
});

test('the declaration types the input, the output and the literals', () => {
  const login = { method: 'POST', path: '/comm/user/login' } as const;
  expectTypeOf(() => call<typeof signIn>(login, {})).returns.resolves.toEqualTypeOf<{
    token: string;
    steps?: ('code' | 'password' | 'enrol')[] | undefined;
  }>();
  expectTypeOf(() => call(getSite, {})).returns.resolves.toHaveProperty('provinceCode');
  // @ts-expect-error Another path.
  expectTypeOf(() => call<typeof signIn>({ ...login, path: '/login' }, {})).toBeFunction();
  // @ts-expect-error Not text.
  expectTypeOf(() => call<typeof signIn>(login, { username: 1 })).toBeFunction();
});
