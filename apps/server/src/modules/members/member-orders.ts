import { plainPhone } from '@evcs/contract/members';
import type { Insertable } from 'kysely';
import { insertMany, isAnyOf } from '../../platform/db/bulk.ts';
import type { Db, Tx } from '../../platform/db/db.ts';
import type { Row, Tables } from '../../platform/db/tables.ts';

export type MemberOrder = Row<'memberOrders'>;

export async function linkOrders(
  tx: Tx,
  links: readonly Insertable<Tables['memberOrders']>[],
): Promise<void> {
  await insertMany(tx, 'memberOrders', links);
}

export async function unlinkOrder(tx: Tx, orderId: number): Promise<void> {
  await tx.deleteFrom('memberOrders').where('orderId', '=', orderId).execute();
}

export async function saveMemberOrder(tx: Tx, { orderId, ...fields }: MemberOrder): Promise<void> {
  await tx.updateTable('memberOrders').set(fields).where('orderId', '=', orderId).execute();
}

export const findMemberOrders = async (db: Db, orderIds: number[]): Promise<MemberOrder[]> =>
  orderIds.length === 0
    ? []
    : db.selectFrom('memberOrders').selectAll().where(isAnyOf('orderId', orderIds)).execute();

/** By order, the member whose it is. */
export async function findOwners(db: Db, orderIds: number[]): Promise<Map<number, Row<'members'>>> {
  if (orderIds.length === 0) return new Map();
  const rows = await db
    .selectFrom('memberOrders')
    .innerJoin('members', 'members.id', 'memberOrders.memberId')
    .selectAll('members')
    .select('orderId')
    .where(isAnyOf('orderId', orderIds))
    .execute();
  return new Map(rows.map(({ orderId, ...member }) => [orderId, member]));
}

/** Returns the members' unpaid orders, oldest first. */
export const findUnpaid = (db: Db, memberIds: Iterable<number>): Promise<MemberOrder[]> =>
  db
    .selectFrom('memberOrders')
    .selectAll()
    .where(isAnyOf('memberId', memberIds))
    .where('state', '=', 'unpaid')
    .orderBy('endedAt')
    .orderBy('orderId')
    .execute();

type Naming = Pick<Row<'orders'>, 'source' | 'details'>;

const phoneOf = ({ source, details }: Naming): string | undefined =>
  source === 'feed' && details?.phone ? plainPhone(details.phone) : undefined;

/** The returned function finds the member whose phone a pushed order names. */
export async function traceMembers(
  db: Db,
  orders: readonly Naming[],
): Promise<(order: Naming) => number | undefined> {
  const phones = new Set(orders.flatMap((order) => phoneOf(order) ?? []));
  if (phones.size === 0) return () => undefined;
  const members = await db
    .selectFrom('members')
    .select(['id', 'phone'])
    .where(isAnyOf('phone', phones))
    .execute();
  const ids = new Map(members.map(({ id, phone }) => [phone, id]));
  return (order) => ids.get(phoneOf(order) ?? '');
}
