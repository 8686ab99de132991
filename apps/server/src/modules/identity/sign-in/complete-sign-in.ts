import { codes } from '@evcs/contract/envelope';
import { maskText } from '@evcs/domain/masking';
import type { Text } from '@evcs/domain/text';
import { recordSignIn } from '../../../platform/audit.ts';
import type { Row } from '../../../platform/db/tables.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { AnonymousContext } from './context.ts';
import { startSession } from './sessions.ts';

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
export function recordAttempt(
  { db, now, audience, address }: AnonymousContext,
  action: Text,
  account: Account | undefined,
  succeeded: boolean,
): Promise<void> {
  const actor = {
    accountId: account?.id ?? null,
    username: account?.username ?? '—',
    audience,
    address,
  };
  return recordSignIn(db, { actor, action }, succeeded, now());
}

/** The last step of every kind of sign-in, once the visitor has shown that the account is theirs. */
export async function completeSignIn(
  context: AnonymousContext,
  action: Text,
  account: Account,
): Promise<{ token: string }> {
  await recordAttempt(context, action, account, account.status === 'active');
  if (account.status !== 'active') {
    const cause = (await rejectionOf(context, account)) ?? notActive[account.status];
    throw new Refusal(codes.signedOut, cause);
  }
  return { token: await startSession(context.db, account.id, context.now(), context.config) };
}
