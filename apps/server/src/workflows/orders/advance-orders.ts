import { traceSites } from '../../modules/assets/trace-sites.ts';
import { lockOperator } from '../../modules/operators/lock-operator.ts';
import { judgeReports } from '../../modules/orders/progress/judge-reports.ts';
import { findKnown } from '../../modules/orders/order-keys.ts';
import { placeOrder } from '../../modules/orders/place-order.ts';
import type { OrderReport } from '../../modules/orders/progress/report.ts';
import { storeReports } from '../../modules/orders/progress/store-reports.ts';
import type { Tx } from '../../platform/db/db.ts';
import { type Owned, ownedBy } from '../../platform/db/owned.ts';
import { transact } from '../../platform/db/transact.ts';
import { announce } from '../../platform/live.ts';
import type { Services } from '../../platform/services.ts';

/**
 * The one path for start results, progress and stop results, with the same few statements whatever
 * the batch's size. The caller holds the operators' locks.
 */
export async function applyReports(
  tx: Tx,
  reports: readonly Owned<OrderReport>[],
  now: Date,
): Promise<void> {
  const known = await findKnown(tx, reports);
  const advance = judgeReports(reports, { known, now });

  const siteOf = await traceSites(
    tx,
    advance.orders.filter(({ connectorId }) => connectorId === null),
  );
  const orders = advance.orders.map((order) =>
    order.connectorId === null ? { ...order, ...placeOrder(siteOf(order), order) } : order,
  );
  await storeReports(tx, { ...advance, orders }, known);
  await announce(tx, 'orders', orders);
}

/** One operator's reports, in one transaction. */
export const advanceOrders = (
  { db, now }: Pick<Services, 'db' | 'now'>,
  { operatorId, reports }: { operatorId: string; reports: readonly OrderReport[] },
): Promise<void> =>
  transact(db, async (tx) => {
    await lockOperator(tx, operatorId);
    await applyReports(tx, ownedBy(operatorId, reports), now());
  });
