import { resetUserPassword } from '@evcs/contract/users';
import { minutesAfter } from '@evcs/domain/time';
import { afterAll, expect, test } from 'vitest';
import { transact } from '../../../platform/db/transact.ts';
import { solveCaptcha } from '../../../testing/solve-captcha.ts';
import { startPlatform, testPassword as password } from '../../../testing/test-platform.ts';
import { hashPassword } from '../passwords.ts';
import { findByName, giveNewPassword } from '../by-name.ts';
import { revokeSessions } from './sessions.ts';
import { signInWithPassword } from './sign-in.ts';
import { throttled } from './throttle.ts';

const platform = await startPlatform();
afterAll(() => platform[Symbol.asyncDispose]());
const app = await platform.server('operations');
const wait = (minutes: number) => platform.setNow(minutesAfter(platform.now(), minutes));

async function attempt(payload: object, remoteAddress = '192.0.2.1') {
  return (
    await app.inject({ method: 'POST', url: '/api/comm/user/login', payload, remoteAddress })
  ).json();
}

/** A guess with its captcha solved, without the cost of a real password check. */
const guess = (username: string, address: string, isRight = false) =>
  throttled(
    { ...platform, audience: 'operations', address },
    { username, captcha: 'solved' },
    async () => isRight,
  ).then(
    () => 'judged',
    () => 'refused',
  );

test('three failures bring the captcha, alike for an account, an unknown name and the wrong console', async () => {
  const { username } = await platform.signedIn('admin');
  const official = await platform.signedIn('government');
  async function fourTimes(name: string, given: string) {
    const answers = [];
    for (const typed of [name, name.toUpperCase(), ` ${name}`, name])
      answers.push(await attempt({ username: typed, password: given }));
    return answers;
  }
  const answers = await fourTimes(username, 'wrong');
  expect(answers.map(({ code, data }) => [code, Boolean(data?.fields.captcha)])).toEqual([
    [401, false],
    [401, false],
    [401, true],
    [429, true],
  ]);
  expect(await fourTimes('my-secret', 'wrong')).toEqual(answers);
  expect(await fourTimes(official.username, password)).toEqual(answers);
  expect(await attempt({ username, password })).toEqual(answers[3]);

  const [misread, stale] = [await solveCaptcha(platform), await solveCaptcha(platform)];
  expect((await attempt({ username, password, ...misread, captcha: '0' })).code).toBe(400);
  expect((await attempt({ username, password, ...misread })).code).toBe(400);
  wait(6);
  expect((await attempt({ username, password, ...stale })).code).toBe(400);
  expect((await attempt({ username, password, ...(await solveCaptcha(platform)) })).code).toBe(200);
  expect((await attempt({ username, password })).code).toBe(200);

  const log = await platform.db.selectFrom('auditEntries').selectAll().execute();
  expect(
    log.filter(
      (entry) => entry.username === username && entry.detail?.en === 'The password is wrong',
    ),
  ).toHaveLength(3);
  const counters = await platform.db.selectFrom('rateCounters').selectAll().execute();
  expect(JSON.stringify([log, counters])).not.toMatch(/my-secret/i);
});

test('guesses sent together stop at the limit, for a quarter of an hour, and colleagues still get in', async () => {
  const verdicts = await Promise.all(
    Array.from({ length: 16 }, () => guess('clumsy', '192.0.2.2')),
  );
  expect(verdicts.filter((verdict) => verdict === 'judged')).toHaveLength(10);
  expect(await guess('clumsy', '192.0.2.2', true)).toBe('refused');
  expect(await guess('colleague', '192.0.2.2', true)).toBe('judged');
  wait(15);
  expect(await guess('clumsy', '192.0.2.2', true)).toBe('judged');
});

test('strangers cannot keep an account out of its usual place, and a reset lets it in anywhere', async () => {
  const { username } = await platform.signedIn('admin');
  await attempt({ username, password }, '192.0.2.3');
  for (let host = 0; host < 50; host++) await guess(username, `198.51.100.${host}`);
  expect(await guess(username, '192.0.2.4', true)).toBe('refused');
  expect((await attempt({ username, password }, '192.0.2.3')).code).toBe(200);

  const reset = await transact(platform.db, async (tx) =>
    giveNewPassword(tx, await findByName(tx, username.toUpperCase()), platform.now()),
  );
  expect((await attempt({ username, password: reset }, '192.0.2.4')).code).toBe(200);
});

test("an administrator's reset lifts the throttle, and a sign-in under way does not outlive a reset", async () => {
  const admin = await platform.signedIn('admin');
  const { username, accountId } = await platform.signedIn('finance');
  for (let tries = 0; tries < 10; tries++) await guess(username, '192.0.2.5');
  await admin.call(resetUserPassword, { id: String(accountId), password });
  expect((await attempt({ username, password }, '192.0.2.5')).code).toBe(200);

  const passwordHash = await hashPassword('another password');
  const context = { ...platform, audience: 'operations', address: '192.0.2.5' } as const;
  const [underWay] = await Promise.allSettled([
    signInWithPassword(context, { username, password }),
    transact(platform.db, async (tx) => {
      await tx.updateTable('accounts').set({ passwordHash }).where('id', '=', accountId).execute();
      await revokeSessions(tx, accountId, 'passwordReset', platform.now());
    }),
  ]);
  const token = underWay.status === 'fulfilled' ? underWay.value.token : '';
  const { statusCode } = await app.inject({ url: '/api/profile', headers: { token } });
  expect([401, 416]).toContain(statusCode);
});
