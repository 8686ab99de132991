import { constants, createPublicKey, publicEncrypt } from 'node:crypto';
import { getPublicKey, getRouters, getUserInfo, signIn, signOut } from '@evcs/contract/session';
import { everything } from '@evcs/domain/scope';
import { expect, test } from 'vitest';
import { readConfig } from '../../../platform/config.ts';
import { transact } from '../../../platform/db/transact.ts';
import { createTestClient } from '../../../testing/test-client.ts';
import { startPlatform, testPassword as password } from '../../../testing/test-platform.ts';
import { createAccount } from '../create-account.ts';
import { publicSignInKey } from './sign-in-key.ts';
import { defaultDemoPassword } from './sign-in.ts';

test('an account signs in at its own console only, and signing out ends its token', async () => {
  await using platform = await startPlatform();
  const { username } = await platform.signedIn('government', {
    kind: 'regions',
    regionCodes: ['330100'],
  });
  const government = await platform.stranger('government');
  const operations = await platform.stranger('operations');

  const wrongPassword = await government.attempt(signIn, { username, password: 'wrong password' });
  expect(wrongPassword.code).toBe(401);
  expect(await operations.attempt(signIn, { username, password })).toEqual(wrongPassword);

  const { token } = await government.call(signIn, { username, password });
  expect((await operations.attempt(getUserInfo, {}, { token })).code).toBe(401);
  const client = createTestClient(await platform.server('government'), token);
  expect(await client.call(getUserInfo, {})).toMatchObject({
    userName: username,
    roles: ['government'],
    systemcode: '2',
    scope: { name: 'Hangzhou' },
  });
  await client.call(signOut, {});
  expect((await client.attempt(getUserInfo)).code).toBe(401);
});

test('credentials can come as a form, or encrypted', async () => {
  await using platform = await startPlatform();
  const { username } = await platform.signedIn('admin');
  const app = await platform.server('operations');
  const form = await app.inject({
    method: 'POST',
    url: '/api/comm/user/login',
    headers: { 'content-type': 'application/x-www-form-urlencoded' },
    payload: new URLSearchParams({ username, password }).toString(),
  });
  expect(form.json().data.token).toBeTypeOf('string');

  const stranger = await platform.stranger('operations');
  const { publicKey } = await stranger.call(getPublicKey, {});
  const key = createPublicKey({
    key: Buffer.from(publicKey, 'base64'),
    format: 'der',
    type: 'spki',
  });
  const plain = Buffer.from(JSON.stringify({ note: '充'.repeat(100), username, password }));
  const blocks = [plain.subarray(0, 245), plain.subarray(245)].map((chunk) =>
    publicEncrypt({ key, padding: constants.RSA_PKCS1_PADDING }, chunk),
  );
  expect(
    (await stranger.attempt(signIn, { param: Buffer.concat(blocks).toString('base64') })).code,
  ).toBe(200);
  expect(await stranger.attempt(signIn, { param: 'AAAA' })).toEqual(
    await stranger.attempt(signIn, { username, password: 'wrong' }),
  );

  const smaller = await publicSignInKey({
    ...platform,
    config: readConfig({ EVCS_RSA_BITS: '1024' }),
  });
  expect([publicKey, smaller].map((spki) => Buffer.from(spki, 'base64').length)).toEqual([
    294, 162,
  ]);
});

test('the routes hold only what the account may open', async () => {
  await using platform = await startPlatform();
  const routes = JSON.stringify(await (await platform.signedIn('finance')).call(getRouters, {}));
  expect(routes).toContain('order:read');
  expect(routes).not.toContain('station:read');
});

test.for([
  [{}, '127.0.0.1', 200],
  [{}, '192.0.2.1', 401],
  [{ EVCS_TRUST_PROXY: 'true' }, '127.0.0.1', 401],
] as const)(
  "with %j, the demo's default password from %s answers %i",
  async ([env, remoteAddress, code]) => {
    await using platform = await startPlatform({ demo: true, env });
    const payload = { username: 'admin', password: defaultDemoPassword };
    await transact(platform.db, (tx) =>
      createAccount(
        tx,
        {
          ...payload,
          audience: 'operations',
          displayName: 'admin',
          roles: ['admin'],
          scope: everything,
        },
        platform.now(),
      ),
    );
    const app = await platform.server('operations');
    expect(
      (await app.inject({ method: 'POST', url: '/api/comm/user/login', payload, remoteAddress }))
        .statusCode,
    ).toBe(code);
  },
);
