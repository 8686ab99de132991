import { sql } from 'kysely';
import { isAnyOf } from '../../../platform/db/bulk.ts';
import type { Tx } from '../../../platform/db/db.ts';
import type { StoredOrder } from '../tables.ts';

/**
 * Returns the orders that may be erased. An order that is a member's may not be, because money has moved
 * for it. A refund that only a file states has moved none.
 */
export async function findErasable(tx: Tx, orders: readonly StoredOrder[]): Promise<StoredOrder[]> {
  const given = orders.map(({ id }) => id);
  const { rows } = await sql<{ orderId: number }>`
    select order_id from member_orders where ${isAnyOf('orderId', given)}
    union select order_id from ledger_transfers where ${isAnyOf('orderId', given)}`.execute(tx);
  const paid = new Set(rows.map(({ orderId }) => orderId));
  return orders.filter(({ id }) => !paid.has(id));
}

/** Erases orders that are not in the books, and frees their numbers. The caller holds the operator's lock. */
export async function eraseOrders(tx: Tx, orders: readonly StoredOrder[]): Promise<void> {
  const ids = orders.map(({ id }) => id);
  for (const table of ['openOrders', 'orderKeys'] as const) {
    await tx.deleteFrom(table).where(isAnyOf('id', ids)).execute();
  }
}
