import type { ParsedInputOf } from '@evcs/contract/endpoint';
import { changePassword } from '@evcs/contract/profile';
import { type Actor, audited, recordRefusedChange } from '../../../platform/audit.ts';
import { forgetCounters, limitRate } from '../../../platform/rates/durable-limits.ts';
import { badField } from '../../../platform/refusal.ts';
import type { Services } from '../../../platform/services.ts';
import type { Caller } from '../../../platform/viewer.ts';
import { verifyPassword } from '../passwords.ts';
import { setPassword } from '../set-password.ts';
import { lockAccount } from './save-profile.ts';

const attempts = { max: 5, minutes: 15 };

const wrongPassword = () =>
  badField('currentPassword', { zh: '当前密码错误', en: 'The current password is wrong' });

/**
 * The transaction opens only after the password is checked, so that a wrong password stays counted and
 * logged.
 */
export async function changeOwnPassword(
  { db, now }: Services,
  { caller: { accountId, sessionId }, actor }: { caller: Caller; actor: Actor },
  { currentPassword, newPassword }: ParsedInputOf<typeof changePassword>,
): Promise<void> {
  const counter = `change-password ${accountId}`;
  await limitRate(db, counter, attempts, now());

  const auditAction = { actor, action: changePassword.action };
  const { passwordHash } = await db
    .selectFrom('accounts')
    .select('passwordHash')
    .where('id', '=', accountId)
    .executeTakeFirstOrThrow();
  if (!(await verifyPassword(currentPassword, passwordHash))) {
    await recordRefusedChange(db, auditAction, now());
    throw wrongPassword();
  }
  await audited({ db, now }, auditAction, async (tx) => {
    // An administrator's reset in the meantime must stand.
    if ((await lockAccount(tx, accountId)).passwordHash !== passwordHash) throw wrongPassword();
    await setPassword(tx, accountId, newPassword, now(), sessionId);
    await forgetCounters(tx, counter);
  });
}
