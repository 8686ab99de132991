import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { approveUser } from '@evcs/contract/users';
import type { Tx } from '../../../platform/db/db.ts';
import { conflict } from '../../../platform/refusal.ts';
import type { AccessManager } from '../access/manager.ts';
import { checkGrants, setRoles } from './grant.ts';
import { findUser, type UserRow } from './queries.ts';

async function findRequest(tx: Tx, manager: AccessManager, id: string): Promise<UserRow> {
  const user = await findUser(tx, manager, id);
  if (user.status !== 'requested') {
    throw conflict({ zh: '该申请已处理', en: 'This request has already been decided' });
  }
  if (user.audience === 'operator') {
    throw conflict({
      zh: '运营商账号随其接入申请一并审核',
      en: "An operator's account is decided with its operator's application",
    });
  }
  return user;
}

export async function approveRequest(
  tx: Tx,
  manager: AccessManager,
  input: ParsedInputOf<typeof approveUser>,
) {
  const user = await findRequest(tx, manager, input.id);
  const { roles, ...place } = await checkGrants(tx, manager, user, input);
  await tx
    .updateTable('accounts')
    .set({ ...place, status: 'active', version: user.version + 1 })
    .where('id', '=', user.id)
    .execute();
  await setRoles(tx, user, roles);
  return null;
}

export async function rejectRequest(tx: Tx, manager: AccessManager, input: { id: string }) {
  const { id } = await findRequest(tx, manager, input.id);
  await tx.deleteFrom('accounts').where('id', '=', id).execute();
  return null;
}
