import { gunzipSync } from 'node:zlib';
import { getStation, listStations } from '@evcs/contract/assets';
import { afterAll, expect, test } from 'vitest';
import { startPlatform } from '../../testing/test-platform.ts';
import { createConsoleServer } from './create-console-server.ts';

const platform = await startPlatform();
afterAll(() => platform[Symbol.asyncDispose]());
const app = await platform.server('operations');
const admin = await platform.signedIn('admin');

test('either token header is enough', async () => {
  for (const headers of [{ token: admin.token }, { authorization: `Bearer ${admin.token}` }]) {
    expect((await app.inject({ url: '/api/stations', headers })).json()).toMatchObject({
      code: 200,
      msg: '成功',
    });
  }
  expect((await app.inject({ url: '/api/stations' })).statusCode).toBe(401);
});

test('a call that the role lacks is forbidden, and says which permission it needs', async () => {
  const finance = await platform.signedIn('finance');
  expect(await finance.attempt(listStations)).toMatchObject({
    code: 403,
    msg: expect.stringContaining('View assets'),
  });
});

test('a 400 names each bad field, in the language asked for', async () => {
  const { code, data } = await admin.attempt(
    listStations,
    { pageSize: 201, sort: 'secret' },
    { 'accept-language': 'zh-CN,en;q=0.8' },
  );
  expect(code).toBe(400);
  expect(data).toEqual({
    fields: { pageSize: expect.stringMatching(/不.*200/), sort: expect.any(String) },
  });
});

test.for(['abc', '99999999999999', '-1', '1e3'])('the id %s is simply not found', async (id) => {
  expect((await admin.attempt(getStation, { id })).code).toBe(404);
});

test('whatever is malformed gets the envelope, never a 500', async () => {
  const post = (payload: string, type = 'application/json') =>
    app.inject({
      method: 'POST',
      url: '/api/comm/user/login',
      payload,
      headers: { 'content-type': type },
    });
  const answers = await Promise.all([
    post('{"username":'),
    post('[]'),
    post(''),
    post('<a/>', 'application/xml'),
    post(JSON.stringify({ username: 'x'.repeat(2 ** 20) })),
    app.inject({ url: '/api/%zz' }),
    app.inject({ url: '/api/nothing' }),
    app.inject({ url: '/api/stations?q=%00', headers: { token: admin.token } }),
  ]);
  expect(answers.map((answer) => answer.json().code)).toEqual([
    400, 400, 400, 415, 413, 400, 404, 400,
  ]);
});

test('OpenAPI describes each route, and marks the public ones', async () => {
  const { paths } = (await app.inject({ url: '/api/openapi.json' })).json();
  expect(paths['/api/comm/user/login'].post.security).toEqual([]);
  expect(paths['/api/stations/{id}'].get).toMatchObject({
    'x-permission': 'station:read',
    parameters: [{ name: 'id', in: 'path' }],
  });
  expect(paths['/api/orders'].get.parameters).toContainEqual(
    expect.objectContaining({ name: 'orderNo', in: 'query', required: false }),
  );
});

test('a large answer is compressed, and a small one or a workbook is not', async () => {
  const headers = { token: admin.token, 'accept-encoding': 'gzip, br' };
  const get = (url: string) => app.inject({ url, headers });
  const large = await get('/api/comm/user/getRouters');
  expect(JSON.parse(String(gunzipSync(large.rawPayload)))).toMatchObject({ code: 200 });
  for (const url of ['/api/stations', '/api/stations/export?format=xlsx']) {
    expect((await get(url)).headers['content-encoding']).toBeUndefined();
  }
});

test('a server that is stopping is healthy, and no longer ready', async () => {
  await using stopping = await createConsoleServer(platform, 'operator', AbortSignal.abort());
  const checks = [app.inject('/readyz'), stopping.inject('/healthz'), stopping.inject('/readyz')];
  expect((await Promise.all(checks)).map(({ statusCode }) => statusCode)).toEqual([200, 200, 503]);
});
