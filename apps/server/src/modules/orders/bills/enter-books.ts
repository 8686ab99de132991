/**
 * Every order enters and leaves the books here, whether by its bill or by a decision of staff.
 * Whatever must follow a booking belongs in this pair. The caller holds the operator's lock.
 */
import type { Tx } from '../../../platform/db/db.ts';
import { noteOrders, type Site, type SiteReference } from '../../assets/index.ts';
import type { TransferOrigin } from '../../ledger/index.ts';
import { findMemberOrders } from '../../members/index.ts';
import { countOrders, storeAndCount } from '../../stats/index.ts';
import { settleOrders, unsettleOrder } from '../settlement/settle-orders.ts';
import type { BookedOrder } from '../tables.ts';
import { removeBooked } from './store-bills.ts';

/** The orders must be in neither the open nor the booked table, and their months must have partitions. */
export async function enterBooks(
  tx: Tx,
  billed: readonly BookedOrder[],
  siteOf: (clues: SiteReference) => Site | undefined,
  now: Date,
): Promise<void> {
  const orders = await settleOrders(tx, billed, now);
  await storeAndCount(tx, orders);
  await noteOrders(
    tx,
    orders.map((order) => ({
      site: siteOf(order),
      startedAt: order.startedAt,
      endedAt: order.endedAt,
    })),
    now,
  );
}

/** Undoes the booking of orders as they are stored, so that they can be erased, or enter again with another bill. */
export async function leaveBooks(
  tx: Tx,
  orders: readonly BookedOrder[],
  origin: TransferOrigin,
): Promise<void> {
  const payments = await findMemberOrders(
    tx,
    orders.map(({ id }) => id),
  );
  for (const { orderId } of payments) await unsettleOrder(tx, orderId, origin);
  await removeBooked(tx, orders);
  await countOrders(tx, { removed: orders });
}
