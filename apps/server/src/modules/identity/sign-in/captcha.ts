import { randomInt, randomUUID } from 'node:crypto';
import type { OutputOf } from '@evcs/contract/endpoint';
import type { captchaAnswer, createCaptcha } from '@evcs/contract/session';
import { minutesAfter } from '@evcs/domain/time';
import type * as z from 'zod';
import { limitRate } from '../../../platform/rates/durable-limits.ts';
import { badField, type Refusal } from '../../../platform/refusal.ts';
import type { AnonymousContext } from './context.ts';
import { drawableDigits, drawDigits } from './draw-digits.ts';

const length = 5;
const lifeMinutes = 5;
const perAddress = { max: 600, minutes: 1 };

export async function issueCaptcha({
  db,
  now,
  address,
}: AnonymousContext): Promise<OutputOf<typeof createCaptcha>> {
  await limitRate(db, `captcha ${address}`, perAddress, now());
  await db.deleteFrom('captchaCodes').where('expiresAt', '<=', now()).execute();
  const digits = Array.from(
    { length },
    () => drawableDigits[randomInt(drawableDigits.length)] ?? '',
  );
  const id = randomUUID();
  await db
    .insertInto('captchaCodes')
    .values({ id, answer: digits.join(''), expiresAt: minutesAfter(now(), lifeMinutes) })
    .execute();
  return { captchaId: id, image: `data:image/png;base64,${drawDigits(digits).toString('base64')}` };
}

export type CaptchaResult = 'solved' | 'wrong' | 'absent';

/** A captcha can be answered only once, whether the answer is right or wrong. */
export async function spendCaptcha(
  { db, now }: AnonymousContext,
  { captchaId, captcha }: z.output<typeof captchaAnswer>,
): Promise<CaptchaResult> {
  if (!captchaId || !captcha) return 'absent';
  const spent = await db
    .deleteFrom('captchaCodes')
    .where('id', '=', captchaId)
    .where('expiresAt', '>', now())
    .returning('answer')
    .executeTakeFirst();
  return spent?.answer === captcha.normalize('NFKC').replaceAll(/\s/g, '') ? 'solved' : 'wrong';
}

export const wrongCaptcha = (): Refusal =>
  badField('captcha', { zh: '图形验证码错误或已过期', en: 'The captcha is wrong or has expired' });
