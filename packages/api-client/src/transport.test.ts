import type { ServerResponse } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { call, configureClient, send } from './index.ts';
import { get, ok, serve } from './test-server.ts';

const json = { 'content-type': 'application/json' };

test.each<[string, (response: ServerResponse) => unknown]>([
  ['never answers', () => {}],
  ['stalls in the body', (response) => response.writeHead(200, json).write('{"code"')],
  ['drops the connection', (response) => response.destroy()],
])('a server that %s gives the time-out message', async (_, misbehave) => {
  await serve((_request, response) => void misbehave(response));
  configureClient({ timeoutMs: 100 });
  const timedOut = { code: undefined, message: expect.stringContaining('请求超时') };
  await expect(call(get('/a'), {})).rejects.toMatchObject(timedOut);
  await expect(send('GET', '/a')).rejects.toMatchObject(timedOut);
});

test('a call can have a longer time-out of its own', async () => {
  await serve(() => setTimeout(30, ok('done')));
  configureClient({ timeoutMs: 1 });
  expect(await call(get('/a'), {}, { timeoutMs: 30_000 })).toBe('done');
});

test('an abort stays an abort, and ends the overlay', async () => {
  const controller = new AbortController();
  const { onLoading } = await serve(() => controller.abort());
  configureClient({ loadingUrls: ['/a'] });
  await expect(call(get('/a'), {}, { signal: controller.signal })).rejects.toMatchObject({
    name: 'AbortError',
  });
  expect(onLoading.mock.calls).toEqual([[true], [false]]);
});

test('the overlay lasts until the last matching call ends', async () => {
  const slowAnswer = Promise.withResolvers();
  const { onLoading } = await serve(({ url }) =>
    url === '/api/doEdit/slow' ? slowAnswer.promise : ok(),
  );
  configureClient({ loadingUrls: ['doEdit', ''] });
  await call(get('/list'), {});
  expect(onLoading).not.toHaveBeenCalled();

  const slow = call(get('/doEdit/slow'), {});
  await call(get('/doEdit/quick'), {});
  expect(onLoading.mock.calls).toEqual([[true]]);
  slowAnswer.resolve({ code: 500 });
  await expect(slow).rejects.toMatchObject({ code: 500 });
  expect(onLoading.mock.calls).toEqual([[true], [false]]);
});

test('send gives a download, after a refresh', async () => {
  const { requests } = await serve(({ headers }, response) =>
    headers.token === 'first' ? { code: 402, data: { token: 'fresh' } } : response.end('站,桩'),
  );
  const response = await send('GET', '/export', { input: { format: 'csv' } });
  expect(await response.text()).toBe('站,桩');
  expect(requests[1]?.url).toBe('/api/export?format=csv');
});

test('send leaves a JSON file readable', async () => {
  await serve(() => ({ openapi: '3.1.0' }));
  expect(await (await send('GET', '/openapi.json')).json()).toEqual({ openapi: '3.1.0' });
});

test('send handles a refusal as call does', async () => {
  const { onSignedOut } = await serve(() => ({ code: 416 }));
  await expect(send('GET', '/export')).rejects.toMatchObject({ code: 416 });
  expect(onSignedOut).toHaveBeenCalledOnce();
});

test('send gives an open event stream, which its signal ends', async () => {
  await serve((_, response) => {
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write('data: 1\n\n');
  });
  const controller = new AbortController();
  const { body } = await send('GET', '/events', { signal: controller.signal });
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  expect((await reader?.read())?.value).toBe('data: 1\n\n');
  controller.abort();
  await expect(reader?.read()).rejects.toMatchObject({ name: 'AbortError' });
});
