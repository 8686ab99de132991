import { randomUUID } from 'node:crypto';
import type { OutputOf } from '@evcs/contract/endpoint';
import type { captchaAnswer, createCaptcha } from '@evcs/contract/session';
import draw from 'trek-captcha';
import type * as z from 'zod';
import { limitRate, minutesAfter } from '../../../platform/rate-limit.ts';
import { badField, type Refusal } from '../../../platform/refusal.ts';
import type { Visit } from './visit.ts';

const lifeMinutes = 5;
const perAddress = { max: 600, minutes: 1 };

export async function issueCaptcha({
  db,
  now,
  address,
}: Visit): Promise<OutputOf<typeof createCaptcha>> {
  await limitRate(db, `captcha ${address}`, perAddress, now());
  await db.deleteFrom('captchaCodes').where('expiresAt', '<=', now()).execute();
  const { token: answer, buffer } = await draw({ size: 4, style: 0 });
  const id = randomUUID();
  await db
    .insertInto('captchaCodes')
    .values({ id, answer, expiresAt: minutesAfter(now(), lifeMinutes) })
    .execute();
  return { captchaId: id, image: `data:image/gif;base64,${buffer.toString('base64')}` };
}

export type CaptchaResult = 'solved' | 'wrong' | 'absent';

/** Right or wrong, a captcha is answered once. */
export async function spendCaptcha(
  { db, now }: Visit,
  { captchaId, captcha }: z.output<typeof captchaAnswer>,
): Promise<CaptchaResult> {
  if (!captchaId || !captcha) return 'absent';
  const spent = await db
    .deleteFrom('captchaCodes')
    .where('id', '=', captchaId)
    .where('expiresAt', '>', now())
    .returning('answer')
    .executeTakeFirst();
  return spent?.answer === captcha.normalize('NFKC').trim().toLowerCase() ? 'solved' : 'wrong';
}

export const wrongCaptcha = (): Refusal =>
  badField('captcha', { zh: '图形验证码错误或已过期', en: 'The captcha is wrong or has expired' });
