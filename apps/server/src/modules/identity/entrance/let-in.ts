import { codes } from '@evcs/contract/envelope';
import type { Text } from '@evcs/domain/text';
import { recordSignIn } from '../../../platform/audit.ts';
import type { Row } from '../../../platform/db/tables/index.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { startSession } from '../sessions.ts';
import type { Visit } from './visit.ts';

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

/** Only an account's name is kept: any other text typed as one may be a password. */
export function recordAttempt(
  { db, now, audience, address }: Visit,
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
export async function letIn(
  visit: Visit,
  action: Text,
  account: Account,
): Promise<{ token: string }> {
  await recordAttempt(visit, action, account, account.status === 'active');
  if (account.status !== 'active') throw new Refusal(codes.signedOut, notActive[account.status]);
  return { token: await startSession(visit.db, account.id, visit.now(), visit.config) };
}
