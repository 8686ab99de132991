import { getUserInfo, socialLogin, startSocialLogin } from '@evcs/contract/session';
import { minutesAfter } from '@evcs/domain/time';
import { expect, test } from 'vitest';
import { startProvider } from '../../../testing/open-id-provider.ts';
import type { TestClient } from '../../../testing/test-client.ts';
import { startPlatform } from '../../../testing/test-platform.ts';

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
