import type { OutputOf, ParsedInputOf } from '@evcs/contract/endpoint';
import { codes } from '@evcs/contract/envelope';
import { credentials, type signIn } from '@evcs/contract/session';
import { sql } from 'kysely';
import { type Actor, recordEvent, recordRefusal } from '../../../platform/audit.ts';
import { parseInput, Refusal } from '../../../platform/refusal.ts';
import type { Services } from '../../../platform/services.ts';
import { verifyPassword } from '../passwords.ts';
import { spendCaptcha } from './captcha.ts';
import { attemptBy, completeSignIn } from './complete-sign-in.ts';
import type { AnonymousContext } from './context.ts';
import { endSession } from './sessions.ts';
import { decryptCredentials } from './sign-in-key.ts';
import { captchaDue, throttled } from './throttle.ts';
import { mustChange } from '../password-rules.ts';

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

const causes = {
  undecrypted: { zh: '登录信息无法解密', en: 'The credentials could not be decrypted' },
  noAccount: { zh: '账号不存在', en: 'There is no such account' },
  console: { zh: '该账号属于另一个平台', en: 'The account belongs to another console' },
  password: { zh: '密码错误', en: 'The password is wrong' },
};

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
): Promise<OutputOf<typeof signIn>> {
  const given =
    input.param === undefined
      ? parseInput(credentials, input)
      : await decryptCredentials(context, input.param);
  const { username = '', password = '' } = given ?? {};
  const account = await context.db
    .selectFrom('accounts')
    .selectAll()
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
  ).catch(async (error: unknown) => {
    if (error instanceof Refusal)
      await recordRefusal(context, { ...attemptBy(context, action, account), detail: error.text });
    throw error;
  });
  if (account && isRight) {
    const answer = await completeSignIn(context, action, account, {
      needsPassword: mustChange(context.config, account, password, context.now()),
    });
    if (await isUnchanged(context, account)) return answer;
  }

  // The log has the cause that the visitor is not told.
  const cause = !given ? 'undecrypted' : !account ? 'noAccount' : hash ? 'password' : 'console';
  await recordEvent(context, {
    ...attemptBy(context, action, account),
    succeeded: false,
    detail: causes[cause],
  });
  throw new Refusal(
    codes.signedOut,
    wrongCredentials,
    needsCaptcha ? { captcha: captchaDue } : undefined,
  );
}

export async function signOutOf(
  services: Services,
  sessionId: number,
  actor: Actor,
): Promise<null> {
  await endSession(services.db, sessionId);
  await recordEvent(services, {
    kind: 'sign-in',
    actor,
    action: { zh: '退出登录', en: 'Sign out' },
    succeeded: true,
  });
  return null;
}
