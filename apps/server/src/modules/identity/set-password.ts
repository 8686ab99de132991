import type { Tx } from '../../platform/db/db.ts';
import { hashPassword } from './passwords.ts';
import { revokeSessions } from './sign-in/sessions.ts';

/** Sets a password and ends the account's sessions, except the one in which its owner is making the change. */
export async function setPassword(
  tx: Tx,
  accountId: number,
  password: string,
  now: Date,
  ownSessionId?: number,
): Promise<void> {
  const passwordHash = await hashPassword(password);
  await tx.updateTable('accounts').set({ passwordHash }).where('id', '=', accountId).execute();
  const cause = ownSessionId === undefined ? 'passwordReset' : 'passwordChanged';
  await revokeSessions(tx, accountId, cause, now, ownSessionId);
}
