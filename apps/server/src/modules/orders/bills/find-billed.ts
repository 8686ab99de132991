import type { ConflictState } from '@evcs/domain/orders';
import { isAnyOf } from '../../../platform/db/bulk.ts';
import type { Tx } from '../../../platform/db/db.ts';
import { findKnown, type OrderKey } from '../order-keys.ts';
import type { StoredOrder } from '../tables.ts';
import type { SourcedBill } from './same-bill.ts';
import { billFromJson } from './stored-bill.ts';

export type StoredConflict = OrderKey & SourcedBill & { id: number; state: ConflictState };

/** Loads the orders and conflicting bills that are already stored under these numbers. */
export async function findBilled(
  tx: Tx,
  keys: readonly OrderKey[],
): Promise<{ stored: StoredOrder[]; storedConflicts: StoredConflict[] }> {
  const known = [...(await findKnown(tx, keys)).values()];
  // Looking up a booked order without its end time searches every month, so it is done only for numbers that
  // are already known.
  const bookedIds = known.filter(({ status }) => status === null).map(({ id }) => id);
  const booked =
    bookedIds.length > 0
      ? await tx.selectFrom('bookedOrders').selectAll().where(isAnyOf('id', bookedIds)).execute()
      : [];
  const stored = [...known.filter((order) => order.status !== null), ...booked];

  const ids = stored.filter(({ billedAt, closedAt }) => billedAt ?? closedAt).map(({ id }) => id);
  if (ids.length === 0) return { stored, storedConflicts: [] };
  const others = await tx
    .selectFrom('orderConflicts')
    .innerJoin('orderKeys', 'orderKeys.id', 'orderConflicts.orderId')
    .select(['orderConflicts.id', 'operatorId', 'orderNo', 'source', 'state', 'bill'])
    .where(isAnyOf('orderId', ids))
    .execute();
  return {
    stored,
    storedConflicts: others.map((row) => ({ ...row, bill: billFromJson(row.bill) })),
  };
}
