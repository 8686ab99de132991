import { expect, test, vi } from 'vitest';
import { call, tokenStore } from './index.ts';
import { get, ok, post, serve } from './test-server.ts';

const refresh = { code: 402, data: { token: 'fresh' } };

test.each([402, 200])('a refresh under HTTP %i repeats every call in flight', async (status) => {
  const { requests } = await serve(({ headers, body }, response) => {
    if (headers.authorization === 'Bearer fresh') return ok(JSON.parse(body));
    response.statusCode = status;
    return refresh;
  });
  const inputs = [{ n: 1 }, { n: 2 }, { n: 3 }];
  expect(await Promise.all(inputs.map((input) => call(post('/a'), input)))).toEqual(inputs);
  expect(requests).toHaveLength(6);
  expect(tokenStore.get()).toBe('fresh');
});

test('a call is repeated only once', async () => {
  const { requests } = await serve(() => refresh);
  await expect(call(post('/a'), {})).rejects.toMatchObject({ code: 402 });
  expect(requests).toHaveLength(2);
});

test.each([401, 416, '401'])('many calls refused with %j sign out once', async (code) => {
  const { onSignedOut } = await serve(() => ({ code, msg: '登录已过期' }));
  const results = await Promise.allSettled([1, 2, 3].map(() => call(get('/a'), {})));
  expect(results.map(({ status }) => status)).toEqual(['rejected', 'rejected', 'rejected']);
  await expect(call(get('/a'), {})).rejects.toThrow('登录已过期');
  expect(onSignedOut).toHaveBeenCalledExactlyOnceWith(
    expect.objectContaining({ code: Number(code), message: '登录已过期' }),
  );
  expect(tokenStore.get()).toBeUndefined();

  tokenStore.set('second');
  await expect(call(get('/a'), {})).rejects.toThrow('登录已过期');
  expect(onSignedOut).toHaveBeenCalledTimes(2);
});

test.each([401, 403])('a sign-in refused with %i only rejects', async (code) => {
  const { onSignedOut, onForbidden } = await serve(() => ({ code, msg: '密码错误' }));
  await expect(call(post('/comm/user/login'), {})).rejects.toThrow('密码错误');
  expect(onSignedOut).not.toHaveBeenCalled();
  expect(onForbidden).not.toHaveBeenCalled();
});

test('403 is reported, and keeps the token', async () => {
  const { onForbidden } = await serve(() => ({ code: 403 }));
  await expect(call(get('/a'), {})).rejects.toMatchObject({ code: 403 });
  expect(onForbidden).toHaveBeenCalledOnce();
  expect(tokenStore.get()).toBe('first');
});

test.each([401, 402, 403, 416])('a late %i leaves the next account alone', async (code) => {
  const { requests, onSignedOut, onForbidden } = await serve(() => {
    tokenStore.clear();
    tokenStore.set('second');
    return { ...refresh, code };
  });
  await expect(call(post('/a'), {})).rejects.toMatchObject({ code });
  expect(tokenStore.get()).toBe('second');
  expect(requests).toHaveLength(1);
  expect(onSignedOut).not.toHaveBeenCalled();
  expect(onForbidden).not.toHaveBeenCalled();
});

test('a late refresh does not undo a sign-out', async () => {
  await serve(() => {
    tokenStore.clear();
    return refresh;
  });
  await expect(call(get('/a'), {})).rejects.toMatchObject({ code: 402 });
  expect(tokenStore.get()).toBeUndefined();
});

test('a late 401 for a token since refreshed does not sign out', async () => {
  const { onSignedOut } = await serve(async ({ url, headers }) => {
    if (url === '/api/quick') return headers.token === 'fresh' ? ok() : refresh;
    await vi.waitUntil(() => tokenStore.get() === 'fresh');
    return { code: 401 };
  });
  await Promise.allSettled([call(get('/slow'), {}), call(get('/quick'), {})]);
  expect(onSignedOut).not.toHaveBeenCalled();
  expect(tokenStore.get()).toBe('fresh');
});
