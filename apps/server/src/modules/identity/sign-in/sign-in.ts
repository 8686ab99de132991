import type { ParsedInputOf } from '@evcs/contract/endpoint';
import { codes } from '@evcs/contract/envelope';
import { credentials, type signIn } from '@evcs/contract/session';
import { sql } from 'kysely';
import { type Actor, recordSignIn } from '../../../platform/audit.ts';
import { parseInput, Refusal } from '../../../platform/refusal.ts';
import type { Services } from '../../../platform/services.ts';
import { verifyPassword } from '../passwords.ts';
import { spendCaptcha } from './captcha.ts';
import { completeSignIn, recordAttempt } from './complete-sign-in.ts';
import type { AnonymousContext } from './context.ts';
import { endSession } from './sessions.ts';
import { decryptCredentials } from './sign-in-key.ts';
import { captchaDue, throttled } from './throttle.ts';

/** This password is printed and documented, so everyone knows it. */
export const defaultDemoPassword = 'evcs-demo';

const isLoopback = (address: string): boolean =>
  address === '::1' || /^(::ffff:)?127\./.test(address);

/** Behind a proxy every caller seems to be on this machine, so there the default never works. */
const isDemoPasswordFromAfar = (
  { demo, config }: Services,
  password: string,
  address: string,
): boolean =>
  demo &&
  password === defaultDemoPassword &&
  (config.EVCS_TRUST_PROXY !== false || !isLoopback(address));

const action = { zh: '登录', en: 'Sign in' };

/** The same answer for a wrong password, an unknown name, the wrong console and a bad ciphertext. */
const wrongCredentials = { zh: '用户名或密码错误', en: 'The username or password is wrong' };

/**
 * A password reset or a disabling that came while the password was being checked did not revoke the new
 * session, so it is checked for here.
 */
const isUnchanged = (
  { db }: AnonymousContext,
  { id, passwordHash }: { id: number; passwordHash: string },
) =>
  db
    .selectFrom('accounts')
    .select('id')
    .where('id', '=', id)
    .where('passwordHash', '=', passwordHash)
    .where('status', '=', 'active')
    .forShare()
    .executeTakeFirst();

export async function signInWithPassword(
  context: AnonymousContext,
  input: ParsedInputOf<typeof signIn>,
): Promise<{ token: string }> {
  const given =
    input.param === undefined
      ? parseInput(credentials, input)
      : await decryptCredentials(context, input.param);
  const { username = '', password = '' } = given ?? {};
  const account = await context.db
    .selectFrom('accounts')
    .select(['id', 'username', 'audience', 'passwordHash', 'status'])
    .where(sql`lower(username)`, '=', sql`lower(${username})`)
    .executeTakeFirst();
  const hash = account?.audience === context.audience ? account.passwordHash : undefined;

  const captcha = await spendCaptcha(context, { ...input, ...given });
  const { isRight, needsCaptcha } = await throttled(
    context,
    { username, captcha },
    async () =>
      (await verifyPassword(password, hash)) &&
      !isDemoPasswordFromAfar(context, password, context.address),
  );
  if (account && isRight) {
    const answer = await completeSignIn(context, action, account);
    if (await isUnchanged(context, account)) return answer;
  }

  await recordAttempt(context, action, account, false);
  throw new Refusal(
    codes.signedOut,
    wrongCredentials,
    needsCaptcha ? { captcha: captchaDue } : undefined,
  );
}

export async function signOutOf(
  { db, now }: Services,
  sessionId: number,
  actor: Actor,
): Promise<null> {
  await endSession(db, sessionId);
  await recordSignIn(db, { actor, action: { zh: '退出登录', en: 'Sign out' } }, true, now());
  return null;
}
