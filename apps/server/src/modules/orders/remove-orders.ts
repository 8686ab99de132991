import { sql } from 'kysely';
import { isAnyOf } from '../../platform/db/bulk.ts';
import type { Tx } from '../../platform/db/db.ts';
import type { StoredOrder } from '../../platform/db/tables/orders.ts';

/**
 * Erases orders and frees their numbers, and answers which. One that is a member's or has had a refund
 * stays, since money has moved for it. The caller holds the operator's lock, and takes them out of the statistics.
 */
export async function removeOrders(tx: Tx, orders: readonly StoredOrder[]): Promise<StoredOrder[]> {
  const given = orders.map(({ id }) => id);
  const { rows } = await sql<{ orderId: number }>`
    select order_id from member_orders where ${isAnyOf('orderId', given)}
    union select order_id from ledger_transfers where ${isAnyOf('orderId', given)}`.execute(tx);
  const paid = new Set(rows.map(({ orderId }) => orderId));
  const removed = orders.filter(({ id, refundFen }) => !paid.has(id) && refundFen === 0);
  const ids = removed.map(({ id }) => id);
  for (const table of ['openOrders', 'bookedOrders', 'orderKeys'] as const) {
    await tx.deleteFrom(table).where(isAnyOf('id', ids)).execute();
  }
  return removed;
}
