import { hash, randomInt } from 'node:crypto';
import type { OutputOf, ParsedInputOf } from '@evcs/contract/endpoint';
import { codes } from '@evcs/contract/envelope';
import type { sendRegistrationCode } from '@evcs/contract/registration';
import { minutesAfter } from '@evcs/domain/time';
import { sql } from 'kysely';
import type { Tx } from '../../../platform/db/db.ts';
import { limitRate } from '../../../platform/rates/durable-limits.ts';
import { badField, Refusal } from '../../../platform/refusal.ts';
import type { Services } from '../../../platform/services.ts';
import { spendCaptcha, wrongCaptcha } from './captcha.ts';
import type { AnonymousContext } from './context.ts';

const lifeMinutes = 10;
const maxFailures = 5;
const webhookTimeoutMs = 10_000;
const perAddress = { max: 30, minutes: 60 };
const resending = { max: 1, minutes: 1 };
const perPhone = { max: 5, minutes: 60 };

export function codeChannel({ config, demo }: Services): 'sms' | 'log' | 'closed' {
  if (config.EVCS_SMS_WEBHOOK) return 'sms';
  return demo ? 'log' : 'closed';
}

export function requireOpenRegistration(services: Services): void {
  if (codeChannel(services) !== 'closed') return;
  throw new Refusal(codes.forbidden, {
    zh: '注册未开放，请联系管理员开通账号',
    en: 'Registration is closed; ask an administrator for an account',
  });
}

async function deliver({ config, log }: Services, phone: string, code: string): Promise<void> {
  const { EVCS_SMS_WEBHOOK: url, EVCS_SMS_TOKEN: token } = config;
  if (!url) return log.warn(`The demo sends no SMS. The code for ${phone} is ${code}`);
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify({ phone, code, expiresInMinutes: lifeMinutes }),
      redirect: 'error',
      signal: AbortSignal.timeout(webhookTimeoutMs),
    });
    await response.body?.cancel();
    if (!response.ok) throw new Error(`It answered ${response.status}`);
  } catch (error) {
    log.error({ err: error }, 'the SMS webhook failed');
    throw new Refusal(codes.unavailable, {
      zh: '短信发送失败，请 1 分钟后再试',
      en: 'The message could not be sent; try again in a minute',
    });
  }
}

export async function sendPhoneCode(
  context: AnonymousContext,
  { phone, ...answer }: ParsedInputOf<typeof sendRegistrationCode>,
): Promise<OutputOf<typeof sendRegistrationCode>> {
  const { db, now, address } = context;
  requireOpenRegistration(context);
  if ((await spendCaptcha(context, answer)) !== 'solved') throw wrongCaptcha();
  await limitRate(db, `sms from ${address}`, perAddress, now());
  await limitRate(db, `sms again ${phone}`, resending, now());
  await limitRate(db, `sms to ${phone}`, perPhone, now());

  const code = String(randomInt(1_000_000)).padStart(6, '0');
  await deliver(context, phone, code);
  const fresh = {
    codeHash: hash('sha256', code),
    failures: 0,
    expiresAt: minutesAfter(now(), lifeMinutes),
  };
  await db.deleteFrom('smsCodes').where('expiresAt', '<=', now()).execute();
  await db
    .insertInto('smsCodes')
    .values({ phone, ...fresh })
    .onConflict((conflict) => conflict.column('phone').doUpdateSet(fresh))
    .execute();
  return { resendAfterSeconds: resending.minutes * 60 };
}

const noLiveCode = (): Refusal =>
  badField('phoneCode', {
    zh: '验证码已失效，请重新获取',
    en: 'The code is no longer valid; get a new one',
  });

/**
 * The code is checked and the guess is counted in one statement, so that guesses sent together cannot
 * exceed the limit.
 */
export async function checkPhoneCode(
  { db, now }: Services,
  phone: string,
  code: string,
): Promise<void> {
  const isWrong = sql<boolean>`code_hash <> ${hash('sha256', code)}`;
  const verdict = await db
    .updateTable('smsCodes')
    .set({ failures: sql`failures + (${isWrong})::integer` })
    .where('phone', '=', phone)
    .where('failures', '<', maxFailures)
    .where('expiresAt', '>', now())
    .returning(isWrong.as('isWrong'))
    .executeTakeFirstOrThrow(noLiveCode);
  if (verdict.isWrong) throw badField('phoneCode', { zh: '验证码错误', en: 'The code is wrong' });
}

/**
 * The code is spent in the transaction that stores the request, so that a refused form can be corrected
 * without a new code.
 */
export async function spendPhoneCode(tx: Tx, phone: string): Promise<void> {
  await tx
    .deleteFrom('smsCodes')
    .where('phone', '=', phone)
    .returning('phone')
    .executeTakeFirstOrThrow(noLiveCode);
}
