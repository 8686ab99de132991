/**
 * Every order enters and leaves the books here, whether by its bill or by a decision of staff.
 * Whatever must follow a booking belongs in this pair. The caller holds the operator's lock.
 */
import { noteFirstOrders } from '../../modules/assets/note-first-orders.ts';
import type { Site, SiteClues } from '../../modules/assets/trace-sites.ts';
import type { Occasion } from '../../modules/ledger/move-money.ts';
import { findMemberOrders } from '../../modules/members/member-orders.ts';
import { addBooked, removeBooked } from '../../modules/orders/bills/store-bills.ts';
import { countOrders } from '../../modules/stats/rollups/count-orders.ts';
import type { Tx } from '../../platform/db/db.ts';
import type { BookedOrder } from '../../platform/db/tables/orders.ts';
import { settleOrders, unsettleOrder } from '../money/settle-orders.ts';

/** The orders are in neither table yet, and their months have partitions. */
export async function enterBooks(
  tx: Tx,
  billed: readonly BookedOrder[],
  siteOf: (clues: SiteClues) => Site | undefined,
  now: Date,
): Promise<void> {
  const orders = await settleOrders(tx, billed, now);
  await addBooked(tx, orders);
  await countOrders(tx, { added: orders });
  await noteFirstOrders(
    tx,
    orders.map((order) => ({ site: siteOf(order), startedAt: order.startedAt })),
  );
}

/** Undoes the booking of orders as they are stored, so that they can be erased, or enter again with another bill. */
export async function leaveBooks(
  tx: Tx,
  orders: readonly BookedOrder[],
  occasion: Occasion,
): Promise<void> {
  const payments = await findMemberOrders(
    tx,
    orders.map(({ id }) => id),
  );
  for (const { orderId } of payments) await unsettleOrder(tx, orderId, occasion);
  await removeBooked(tx, orders);
  await countOrders(tx, { removed: orders });
}
