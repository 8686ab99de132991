import { codes } from '@evcs/contract/envelope';
import { maskText } from '@evcs/domain/masking';
import type { Text } from '@evcs/domain/text';
import { recordEvent, recordRefusal } from '../../../platform/audit.ts';
import type { Row } from '../../../platform/db/tables.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { AnonymousContext } from './context.ts';
import { startSession } from './sessions.ts';
import type { OutputOf } from '@evcs/contract/endpoint';
import type { signIn } from '@evcs/contract/session';
import { isLevelThree } from '../../../platform/config.ts';
import { findSecondFactor } from '../second-factor/codes.ts';
import { isLocked, lockedCause, noteUse } from '../unused.ts';

type Account = Pick<Row<'accounts'>, 'id' | 'username' | 'status'>;

const notActive = {
  requested: {
    zh: '该账号的申请正在等待审核，通过后即可登录',
    en: 'Your request is waiting for approval; you can sign in once it is approved',
  },
  disabled: {
    zh: '该账号已停用，请联系管理员',
    en: 'This account is disabled; ask an administrator',
  },
};

async function rejectionOf({ db }: AnonymousContext, { id }: Account): Promise<Text | undefined> {
  const latest = await db
    .selectFrom('operatorApplications')
    .select('reason')
    .where('accountId', '=', id)
    .orderBy('id', 'desc')
    .executeTakeFirst();
  if (!latest?.reason) return undefined;
  const reason = maskText(latest.reason);
  return {
    zh: `接入申请未通过（${reason}）。可用同一用户名和手机号重新申请`,
    en: `Your application was rejected (${reason}). You can apply again with the same username and phone`,
  };
}

/** The typed name is logged only if it is an account's, because any other text there may be a password. */
export const attemptBy = (
  { audience, address }: AnonymousContext,
  action: Text,
  account?: Account,
) => ({
  kind: 'sign-in' as const,
  action,
  actor: { accountId: account?.id ?? null, username: account?.username ?? '—', audience, address },
});

async function whyNot(context: AnonymousContext, account: Account): Promise<Text | undefined> {
  const { db, config, now } = context;
  if (account.status !== 'active')
    return (await rejectionOf(context, account)) ?? notActive[account.status];
  const locked = await db
    .selectFrom('accounts')
    .select('id')
    .where('id', '=', account.id)
    .where(isLocked(config, now()))
    .executeTakeFirst();
  return locked && lockedCause(config);
}

/** Follows every kind of sign-in, once the visitor has shown a password or a provider's word. */
export async function completeSignIn(
  context: AnonymousContext,
  action: Text,
  account: Account,
  { needsPassword = false } = {},
): Promise<OutputOf<typeof signIn>> {
  const { db, config, now } = context;
  const attempt = attemptBy(context, action, account);
  const cause = await whyNot(context, account);
  if (cause) {
    await recordRefusal(context, { ...attempt, detail: cause });
    throw new Refusal(codes.signedOut, cause);
  }
  const hasFactor = Boolean(await findSecondFactor(db, account.id));
  const needed = {
    code: hasFactor,
    password: needsPassword,
    enrol: !hasFactor && isLevelThree(config),
  };
  const steps = (['code', 'password', 'enrol'] as const).filter((step) => needed[step]);
  // With a second factor, it is the code that signs in.
  const unfinished = { zh: '还需动态口令', en: 'The second factor is still to come' };
  await recordEvent(context, {
    ...attempt,
    succeeded: true,
    detail: hasFactor ? unfinished : undefined,
  });
  if (!hasFactor) await noteUse(db, account.id, now());
  return {
    token: await startSession(db, account.id, now(), config, steps),
    ...(steps.length > 0 && { steps }),
  };
}
