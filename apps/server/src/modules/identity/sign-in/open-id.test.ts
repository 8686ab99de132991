import { getUserInfo, socialLogin, startSocialLogin } from '@evcs/contract/session';
import { minutesAfter } from '@evcs/domain/time';
import { expect, test } from 'vitest';
import { startProvider } from '../../../testing/open-id-provider.ts';
import type { TestClient } from '../../../testing/test-client.ts';
import { startPlatform } from '../../../testing/test-platform.ts';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { listLogEntries } from '@evcs/contract/system-log';
import { SignJWT } from 'jose';

const redirectUri = 'http://127.0.0.1/console/';

/** Follows the provider's redirects as a browser does, and gives what it would send back. */
async function visitProvider(api: TestClient) {
  const { url: first, flow } = await api.call(startSocialLogin, { redirectUri });
  let url = first;
  const cookies: string[] = [];
  while (!url.startsWith(redirectUri)) {
    const { headers } = await fetch(url, {
      redirect: 'manual',
      headers: { cookie: cookies.join('; ') },
    });
    cookies.push(...headers.getSetCookie().map((cookie) => cookie.replace(/;.*/, '')));
    const location = headers.get('location');
    if (!location) throw new Error(`The provider stopped at ${url}`);
    url = new URL(location, url).href;
  }
  return { ...Object.fromEntries(new URL(url).searchParams), flow };
}

test('the provider signs in a linked account, once, in the browser and console that began', async () => {
  await using provider = await startProvider();
  provider.admit(redirectUri, 'staff-7');
  await using platform = await startPlatform({ env: provider.env });
  const { username } = await platform.signedIn('admin');
  const [api, government] = [
    await platform.stranger('operations'),
    await platform.stranger('government'),
  ];
  const refused = (words: string) => ({ code: 401, msg: expect.stringContaining(words) });

  expect(await api.attempt(socialLogin, await visitProvider(api))).toMatchObject(
    refused('not linked'),
  );
  await platform.db.updateTable('accounts').set({ oidcSubject: 'staff-7' }).execute();
  expect(await government.attempt(socialLogin, await visitProvider(government))).toMatchObject(
    refused('not linked'),
  );

  const [answer, other] = [await visitProvider(api), await visitProvider(api)];
  for (const change of [
    { flow: other.flow },
    { flow: undefined },
    { state: 'x' },
    { error: 'access_denied' },
  ]) {
    expect(await api.attempt(socialLogin, { ...answer, ...change })).toMatchObject(
      refused('start again'),
    );
  }
  expect(await government.attempt(socialLogin, answer)).toMatchObject(refused('start again'));
  const { token } = await api.call(socialLogin, answer);
  expect((await api.call(getUserInfo, {}, { token })).userName).toBe(username);
  expect(await api.attempt(socialLogin, answer)).toMatchObject(refused('start again'));

  platform.setNow(minutesAfter(platform.now(), 10));
  expect(await api.attempt(socialLogin, other)).toMatchObject(refused('start again'));
  await platform.db.updateTable('accounts').set({ status: 'disabled' }).execute();
  expect(await api.attempt(socialLogin, await visitProvider(api))).toMatchObject(
    refused('disabled'),
  );
});

interface Quirks {
  /** How far its clock is ahead. */
  seconds?: number;
  issuer?: string;
  key?: string;
}

/** It takes the secret only in the body, and signs with it. */
async function startOddProvider({ seconds = 0, issuer, key }: Quirks) {
  const secret = 'a test secret that is long enough for HS256';
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${Object(server.address()).port}`;
  async function answer(request: IncomingMessage) {
    if (request.method === 'GET') {
      const methods = {
        token_endpoint_auth_methods_supported: ['client_secret_post'],
        id_token_signing_alg_values_supported: ['HS256'],
      };
      return {
        issuer: issuer ?? origin,
        authorization_endpoint: `${origin}/auth`,
        token_endpoint: `${origin}/token`,
        ...methods,
      };
    }
    const form = new URLSearchParams(await text(request));
    if (form.get('client_secret') !== secret) return { error: 'invalid_client' };
    const now = Math.floor(Date.now() / 1000) + seconds;
    const claims = {
      iss: origin,
      aud: 'evcs',
      sub: 'staff-7',
      nonce: form.get('code'),
      iat: now,
      nbf: now,
      exp: now + 300,
    };
    const idToken = await new SignJWT(claims)
      .setProtectedHeader({ alg: 'HS256' })
      .sign(Buffer.from(key ?? secret));
    return { access_token: 'a', token_type: 'Bearer', id_token: idToken };
  }
  server.on('request', (request, response) => {
    void answer(request).then((body) =>
      response
        .writeHead('error' in body ? 400 : 200, {
          'content-type': 'application/json',
          connection: 'close',
        })
        .end(JSON.stringify(body)),
    );
  });
  return Object.assign(server, {
    env: { EVCS_OIDC_ISSUER: origin, EVCS_OIDC_CLIENT_ID: 'evcs', EVCS_OIDC_CLIENT_SECRET: secret },
  });
}

test.for<[Quirks, Record<string, string>, RegExp]>([
  [{ seconds: 60 }, {}, /^true/],
  [{ seconds: 60 }, { EVCS_OIDC_CLOCK_SECONDS: '10' }, /^false .*EVCS_OIDC_CLOCK_SECONDS/],
  [{ key: 'not the secret, though it is just as long' }, {}, /^false .*signature/],
  [{}, { EVCS_OIDC_CLIENT_SECRET: 'mistyped' }, /^false .*invalid_client/],
  [
    { issuer: 'http://127.0.0.1/realms/other' },
    {},
    /^false .*calls itself http:\/\/127.0.0.1\/realms\/other/,
  ],
])(
  'a provider with %j under %j signs in, or its true cause is logged',
  async ([quirks, env, outcome]) => {
    await using provider = await startOddProvider(quirks);
    await using platform = await startPlatform({ env: { ...provider.env, ...env } });
    const admin = await platform.signedIn('admin');
    await platform.db.updateTable('accounts').set({ oidcSubject: 'staff-7' }).execute();
    const api = await platform.stranger('operations');
    const { url, flow } = Object((await api.attempt(startSocialLogin, { redirectUri })).data);
    const asked = URL.parse(url)?.searchParams;
    if (asked)
      await api.attempt(socialLogin, { flow, code: asked.get('nonce'), state: asked.get('state') });
    const [entry] = (await admin.call(listLogEntries, { kind: 'sign-in' })).items;
    expect(`${entry?.succeeded} ${entry?.detail}`).toMatch(outcome);
  },
);
