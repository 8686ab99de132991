import { isAnyOf } from '../../platform/db/bulk.ts';
import { hasId } from '../../platform/db/conditions.ts';
import type { Db, Tx } from '../../platform/db/db.ts';
import type { Row } from '../../platform/db/tables.ts';
import { conflict, notFound } from '../../platform/refusal.ts';

/**
 * Whatever moves a member's money holds this lock. Locks are taken in one order, so that none can
 * deadlock: operators, then members, then subsidy rules, each by id.
 */
export async function lockMembers(
  tx: Tx,
  ids: Iterable<number>,
): Promise<Map<number, Row<'members'>>> {
  const members = await tx
    .selectFrom('members')
    .selectAll()
    .where(isAnyOf('id', ids))
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  return new Map(members.map((member) => [member.id, member]));
}

export const requireMember = (db: Db, id: string): Promise<Row<'members'>> =>
  db.selectFrom('members').selectAll().where(hasId('id', id)).executeTakeFirstOrThrow(notFound);

export const memberDisabled = { zh: '该会员已停用', en: 'The member is disabled' };

/** Refuses a disabled member. The lock keeps anyone from disabling the member before this commits. */
export async function lockActiveMember(tx: Tx, id: number): Promise<void> {
  if ((await lockMembers(tx, [id])).get(id)?.disabled) throw conflict(memberDisabled);
}
