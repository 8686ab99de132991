import type { Tx } from '../../../platform/db/db.ts';
import { conflict } from '../../../platform/refusal.ts';
import { holdsRole, type AccessManager } from '../access/manager.ts';
import { setPassword } from '../set-password.ts';
import { revokeSessions } from '../sign-in/sessions.ts';
import { clearThrottle } from '../sign-in/throttle.ts';
import { findUser, type UserRow } from './queries.ts';
import { noteSeen } from '../../../platform/audit.ts';
import { forgetCounters } from '../../../platform/rates/durable-limits.ts';
import { requireStrong } from '../password-rules.ts';
import { noteUse } from '../unused.ts';

/** Refuses to change a stronger account, because whoever could change it could sign in as it. */
export function requireNoStronger(
  manager: AccessManager,
  user: Pick<UserRow, 'username' | 'roles'>,
): void {
  if (user.roles.every((role) => holdsRole(manager, role))) return;
  throw conflict({
    zh: `账号 ${user.username} 拥有您没有的权限，您不能更改它`,
    en: `You cannot change the account ${user.username}, which has permissions that you lack`,
  });
}

export async function findManagedUser(
  tx: Tx,
  manager: AccessManager,
  id: string,
): Promise<UserRow> {
  const user = await findUser(tx, manager, id);
  requireNoStronger(manager, user);
  if (user.status === 'requested') {
    throw conflict({
      zh: '该账号的申请尚未通过审核',
      en: 'The request for this account is not yet approved',
    });
  }
  return user;
}

export async function disable(tx: Tx, manager: AccessManager, input: { id: string }, now: Date) {
  await disableAccount(tx, await findManagedUser(tx, manager, input.id), now);
  return null;
}

export async function disableAccount(
  tx: Tx,
  { id }: Pick<UserRow, 'id'>,
  now: Date,
): Promise<void> {
  await tx.updateTable('accounts').set({ status: 'disabled' }).where('id', '=', id).execute();
  // Otherwise enabling it again would bring its old sign-ins back.
  await revokeSessions(tx, id, 'disabled', now);
}

/** Enabling also unlocks an account that was unused. */
export async function enableAccount(
  tx: Tx,
  { id, username }: Pick<UserRow, 'id' | 'username'>,
  now: Date,
): Promise<void> {
  await noteSeen(tx, 'accounts', username);
  await tx.updateTable('accounts').set({ status: 'active' }).where('id', '=', id).execute();
  await noteUse(tx, id, now);
}

export async function enable(tx: Tx, manager: AccessManager, input: { id: string }, now: Date) {
  await enableAccount(tx, await findManagedUser(tx, manager, input.id), now);
  return null;
}

export async function signOut(tx: Tx, manager: AccessManager, input: { id: string }, now: Date) {
  const { id, username } = await findManagedUser(tx, manager, input.id);
  await noteSeen(tx, 'accounts', username);
  await revokeSessions(tx, id, 'signedOut', now);
  return null;
}

export async function resetPassword(
  tx: Tx,
  manager: AccessManager,
  input: { id: string; password: string },
  now: Date,
) {
  const { id, audience, username } = await findManagedUser(tx, manager, input.id);
  requireStrong(manager.config, username, input.password);
  await setPassword(tx, id, input.password, now);
  await clearThrottle(tx, audience, username);
  return null;
}

export async function removeFactor(
  tx: Tx,
  { id, username }: Pick<UserRow, 'id' | 'username'>,
  now: Date,
): Promise<void> {
  await noteSeen(tx, 'accounts', username);
  await tx.deleteFrom('secondFactors').where('accountId', '=', id).execute();
  await forgetCounters(tx, `second-factor ${id}`);
  await revokeSessions(tx, id, 'factorChanged', now);
}

export async function resetFactor(
  tx: Tx,
  manager: AccessManager,
  input: { id: string },
  now: Date,
) {
  await removeFactor(tx, await findManagedUser(tx, manager, input.id), now);
  return null;
}
