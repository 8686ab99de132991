import { createCaptcha } from '@evcs/contract/session';
import type { TestPlatform } from './test-platform.ts';

/** Asks for a captcha, and reads its answer from the database. */
export async function solveCaptcha({
  db,
  stranger,
}: TestPlatform): Promise<{ captchaId: string; captcha: string }> {
  const { captchaId } = await (await stranger('operations')).call(createCaptcha, {});
  const { answer } = await db
    .selectFrom('captchaCodes')
    .select('answer')
    .where('id', '=', captchaId)
    .executeTakeFirstOrThrow();
  return { captchaId, captcha: answer };
}
