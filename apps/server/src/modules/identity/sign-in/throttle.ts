import { hash } from 'node:crypto';
import { codes } from '@evcs/contract/envelope';
import type { Audience } from '@evcs/domain/audiences';
import { sql } from 'kysely';
import type { Db } from '../../../platform/db/db.ts';
import { transact } from '../../../platform/db/transact.ts';
import {
  count,
  forgetCounters,
  readCounters,
  tooOften,
} from '../../../platform/rates/durable-limits.ts';
import { badField } from '../../../platform/refusal.ts';
import { type CaptchaResult, wrongCaptcha } from './captcha.ts';
import type { AnonymousContext } from './context.ts';

const windowMinutes = 15;
const familiarMinutes = 30 * 24 * 60;

export const captchaDue = {
  zh: '登录失败次数较多，请输入图形验证码',
  en: 'After several failed sign-ins, the captcha is needed',
};

/**
 * The database folds the name's case, as it does when it finds accounts. The name is hashed because it may
 * be a mistyped password.
 */
async function keyOfName(db: Db, audience: Audience, username: string): Promise<string> {
  const { name } = await db
    .selectNoFrom(sql<string>`lower(${username})`.as('name'))
    .executeTakeFirstOrThrow();
  return `sign-in ${audience} ${hash('sha256', name).slice(0, 16)}`;
}

export async function clearThrottle(db: Db, audience: Audience, username: string): Promise<void> {
  await forgetCounters(db, await keyOfName(db, audience, username));
}

/**
 * Runs `checkPassword` unless this name or address has failed too often. It knows nothing of
 * accounts, so a name that does not exist is treated exactly as one that does.
 */
export async function throttled(
  { db, now, audience, address }: AnonymousContext,
  { username, captcha }: { username: string; captcha: CaptchaResult },
  checkPassword: () => Promise<boolean>,
): Promise<{ isRight: boolean; needsCaptcha: boolean }> {
  const name = await keyOfName(db, audience, username);
  const familiar = `familiar ${name} ${address}`;
  const own = { key: `${name} ${address}`, captchaFrom: 3, refuseFrom: 10 };
  const limits = [
    own,
    { key: name, captchaFrom: 3, refuseFrom: 50 },
    { key: `sign-in from ${address}`, captchaFrom: 30, refuseFrom: 300 },
  ];

  async function reached(from: Db, step: 'captchaFrom' | 'refuseFrom') {
    const counters = await readCounters(from, [familiar, ...limits.map(({ key }) => key)], now());
    // At an address where the account has signed in before, failures from elsewhere do not lock it out.
    const inForce = counters.some(({ key }) => key === familiar) ? [own] : limits;
    return counters.filter((counter) =>
      inForce.some((limit) => limit.key === counter.key && counter.count >= limit[step]),
    );
  }
  const needsCaptcha = async (from: Db) => (await reached(from, 'captchaFrom')).length > 0;

  async function authorize(from: Db): Promise<void> {
    const ends = (await reached(from, 'refuseFrom')).map(({ expiresAt }) => expiresAt.getTime());
    if (ends.length > 0) throw tooOften(Math.max(...ends) - now().getTime());
    if (captcha === 'solved' || !(await needsCaptcha(from))) return;
    throw captcha === 'wrong'
      ? wrongCaptcha()
      : badField('captcha', captchaDue, codes.tooManyRequests);
  }

  await authorize(db);
  const isRight = await checkPassword();
  // Guesses that are sent together are judged one after another, so those beyond the limit learn nothing.
  return transact(db, async (tx) => {
    await sql`select pg_advisory_xact_lock(hashtext('evcs sign-in'))`.execute(tx);
    await authorize(tx);
    if (isRight) {
      await forgetCounters(tx, own.key);
      await forgetCounters(tx, familiar);
      await count(tx, familiar, familiarMinutes, now());
      return { isRight, needsCaptcha: false };
    }
    for (const { key } of limits) await count(tx, key, windowMinutes, now());
    return { isRight, needsCaptcha: await needsCaptcha(tx) };
  });
}
