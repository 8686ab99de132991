import { changePassword } from '@evcs/contract/profile';
import { getAccessStamp, getUserInfo, signIn, signOut } from '@evcs/contract/session';
import { disableUser, enableUser, resetUserPassword, signOutUser } from '@evcs/contract/users';
import { minutesAfter } from '@evcs/domain/time';
import { expect, test } from 'vitest';
import { startPlatform, testPassword as password } from '../../../testing/test-platform.ts';
import { resumeSession, revokeSessions, startSession } from './sessions.ts';

test('a token is replaced as it ages, and ends when idle, too old, revoked or signed out', async () => {
  await using platform = await startPlatform({
    env: { EVCS_TOKEN_MINUTES: '30', EVCS_SESSION_IDLE_MINUTES: '40', EVCS_SESSION_MAX_HOURS: '1' },
  });
  const { username, accountId } = await platform.signedIn('admin');
  const api = await platform.stranger('operations');
  const begin = async () => (await api.call(signIn, { username, password })).token;
  const use = (token: string) => api.attempt(getUserInfo, {}, { token });
  const wait = (minutes: number) => platform.setNow(minutesAfter(platform.now(), minutes));
  const [first, idle] = [await begin(), await begin()];

  wait(31);
  const answers = await Promise.all([
    use(first),
    use(first),
    api.attempt(signOut, {}, { token: first }),
  ]);
  const next: string = Object(answers[0].data).token;
  expect(answers).toMatchObject(answers.map(() => ({ code: 402, data: { token: next } })));
  expect((await use(next)).code).toBe(200);
  const stored = JSON.stringify(await platform.db.selectFrom('sessions').selectAll().execute());
  expect([stored.includes(first), stored.includes(next)]).toEqual([false, false]);

  wait(1);
  expect(await use(first)).toMatchObject({ code: 402, data: { token: next } });
  wait(9);
  expect([await use(first), await use(idle), await use(next)]).toMatchObject([
    { code: 402, data: { token: next } },
    { code: 401 },
    { code: 200 },
  ]);
  wait(19);
  expect([await use(first), await use(next)]).toMatchObject([{ code: 401 }, { code: 401 }]);

  wait(24 * 60);
  const revoked = await begin();
  expect(await platform.db.selectFrom('sessions').select('id').execute()).toHaveLength(1);
  await revokeSessions(platform.db, accountId, 'signedOut', platform.now());
  wait(31);
  expect((await use(revoked)).code).toBe(416);

  await api.call(signOut, {}, { token: await begin() });
  const log = await platform.db
    .selectFrom('auditEntries')
    .select('action')
    .where('accountId', '=', accountId)
    .orderBy('id')
    .execute();
  expect(log.map(({ action }) => action.en)).toEqual([...Array(4).fill('Sign in'), 'Sign out']);
});

test('each way of being signed out gives its own cause', async () => {
  await using platform = await startPlatform();
  const admin = await platform.signedIn('admin');
  const { accountId } = await platform.signedIn('finance');
  const id = String(accountId);
  const api = await platform.stranger('operations');
  const begin = () => startSession(platform.db, accountId, platform.now());
  async function answerAfter(event: () => Promise<unknown>) {
    const token = await begin();
    await event();
    const { code, msg } = await api.attempt(getAccessStamp, {}, { token });
    return `${code} ${msg}`;
  }

  expect(await answerAfter(() => admin.call(signOutUser, { id }))).toMatch(/416 .*signed you out/);
  expect(await answerAfter(() => admin.call(resetUserPassword, { id, password }))).toMatch(
    /416 .*reset your password/,
  );
  const newPassword = 'another password';
  const change = { currentPassword: password, newPassword, repeatedPassword: newPassword };
  expect(
    await answerAfter(async () => api.call(changePassword, change, { token: await begin() })),
  ).toMatch(/416 .*changed elsewhere/);
  expect(
    await answerAfter(async () => {
      await admin.call(disableUser, { id });
      await admin.call(enableUser, { id });
    }),
  ).toMatch(/416 .*was disabled/);
  expect(await answerAfter(async () => platform.setNow('2026-06-17T12:00:00+08:00'))).toMatch(
    /401 .*time limit/,
  );
});

test('asking for the access stamp keeps no idle sign-in alive, even when it replaces the token', async () => {
  await using platform = await startPlatform();
  const { accountId } = await platform.signedIn('finance');
  const api = await platform.stranger('operations');
  let token = await startSession(platform.db, accountId, platform.now());
  function askAfter(minutes: number) {
    platform.setNow(minutesAfter(platform.now(), minutes));
    return api.attempt(getAccessStamp, {}, { token });
  }
  const { accessStamp } = await api.call(getUserInfo, {}, { token });
  expect((await askAfter(50)).data).toBe(accessStamp);
  token = Object((await askAfter(50)).data).token;
  expect((await askAfter(10)).data).toBe(accessStamp);
  expect(await askAfter(11)).toMatchObject({
    code: 401,
    msg: expect.stringContaining('120 minutes without use'),
  });
});

test('calls are limited by token, and public ones by address whatever token they name', async () => {
  await using platform = await startPlatform({ env: { EVCS_CALLS_PER_MINUTE: '60' } });
  const admin = await platform.signedIn('admin');
  const app = await platform.server('operations');
  const site = (token: string) => app.inject({ url: '/api/entrance', headers: { token } });
  for (let call = 0; call < 60; call++)
    expect((await site(`made-up-${call}`)).statusCode).toBe(200);

  const refused = await site('another');
  expect(refused.json()).toEqual({ code: 429, msg: expect.stringContaining('60'), data: null });
  expect(refused.headers['retry-after']).toBeDefined();
  expect(refused.headers['content-security-policy']).toContain("script-src 'self';");
  expect((await admin.attempt(getUserInfo)).code).toBe(200);
  expect((await app.inject('/healthz')).statusCode).toBe(200);

  // A made-up token has no allowance of its own on a signed-in route either, and a real one has 60.
  expect((await app.inject({ url: '/api/stations', headers: { token: 'new' } })).statusCode).toBe(
    429,
  );
  const rest = await Promise.all(Array.from({ length: 60 }, () => admin.attempt(getUserInfo)));
  expect(rest.filter(({ code }) => code === 200)).toHaveLength(59);
});

test("a wall display's sign-in outlasts the others' limit", async () => {
  await using platform = await startPlatform({
    env: {
      EVCS_SESSION_MAX_HOURS: '1',
      EVCS_TOKEN_MINUTES: '600',
      EVCS_DISPLAY_ACCOUNTS: 'Government-1',
    },
  });
  const { db, now, config } = platform;
  const display = await startSession(
    db,
    (await platform.signedIn('government')).accountId,
    now(),
    config,
  );
  const person = await startSession(
    db,
    (await platform.signedIn('government')).accountId,
    now(),
    config,
  );
  const later = new Date(now().getTime() + 90 * 60_000);
  await expect(resumeSession(db, 'government', display, later)).resolves.toHaveProperty(
    'sessionId',
  );
  await expect(resumeSession(db, 'government', person, later)).rejects.toMatchObject({ code: 401 });
});
