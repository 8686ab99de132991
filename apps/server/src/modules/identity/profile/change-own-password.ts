import type { ParsedInputOf } from '@evcs/contract/endpoint';
import { changePassword } from '@evcs/contract/profile';
import type { Text } from '@evcs/domain/text';
import { type Actor, audited, recordEvent } from '../../../platform/audit.ts';
import { forgetCounters, limitRate } from '../../../platform/rates/durable-limits.ts';
import { badField } from '../../../platform/refusal.ts';
import type { Services } from '../../../platform/services.ts';
import type { Caller } from '../../../platform/viewer.ts';
import { requireStrong, requireUnused } from '../password-rules.ts';
import { verifyPassword } from '../passwords.ts';
import { setPassword } from '../set-password.ts';
import { finishStep, requireSession } from '../sign-in/sessions.ts';
import { lockAccount } from './save-profile.ts';

/** A call that an account makes about itself. */
export type OwnCall = Services & { caller: Caller; actor: Actor };

const attempts = { max: 5, minutes: 15 };
const wrongPassword = { zh: '当前密码错误', en: 'The current password is wrong' };

/** Call it outside a transaction, so that a wrong password stays counted and logged. */
export async function requirePassword(call: OwnCall, action: Text, password: string) {
  const { db, now, actor, caller } = call;
  const counter = `change-password ${caller.accountId}`;
  await limitRate(db, counter, attempts, now());
  const account = await db
    .selectFrom('accounts')
    .selectAll()
    .where('id', '=', caller.accountId)
    .executeTakeFirstOrThrow();
  if (!(await verifyPassword(password, account.passwordHash))) {
    await recordEvent(call, {
      kind: 'change',
      actor,
      action,
      succeeded: false,
      detail: wrongPassword,
    });
    throw badField('currentPassword', wrongPassword);
  }
  await forgetCounters(db, counter);
  return account;
}

export async function changeOwnPassword(
  call: OwnCall,
  { currentPassword, newPassword }: ParsedInputOf<typeof changePassword>,
): Promise<void> {
  const { config, now, actor, caller } = call;
  const sessionId = requireSession(caller);
  const { action } = changePassword;
  const account = await requirePassword(call, action, currentPassword);
  requireStrong(config, account.username, newPassword, 'newPassword');
  await requireUnused(config, account, newPassword);
  await audited(call, { actor, action }, async (tx) => {
    // An administrator's reset in the meantime must stand.
    if ((await lockAccount(tx, account.id)).passwordHash !== account.passwordHash)
      throw badField('currentPassword', wrongPassword);
    await setPassword(tx, account.id, newPassword, now(), sessionId);
    await finishStep(tx, sessionId, 'password');
  });
}
