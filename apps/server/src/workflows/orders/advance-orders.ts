import { traceSites } from '../../modules/assets/trace-sites.ts';
import { lockOperator } from '../../modules/operators/lock-operator.ts';
import { judgeReports } from '../../modules/orders/judge-reports.ts';
import { placeOrder } from '../../modules/orders/place-order.ts';
import type { OrderReport } from '../../modules/orders/report.ts';
import { findReported, storeReports } from '../../modules/orders/store-reports.ts';
import { transact } from '../../platform/db/transact.ts';
import { announce } from '../../platform/live.ts';
import type { Services } from '../../platform/services.ts';

/**
 * The one path for start results, progress and stop results: a batch in one transaction, with the
 * same few statements whatever its size. It shares the operator's lock with `bookBills`.
 */
export async function advanceOrders(
  services: Pick<Services, 'db' | 'now'>,
  { operatorId, reports }: { operatorId: string; reports: readonly OrderReport[] },
): Promise<void> {
  await transact(services.db, async (tx) => {
    await lockOperator(tx, operatorId);
    const known = await findReported(
      tx,
      operatorId,
      new Set(reports.map(({ orderNo }) => orderNo)),
    );
    const advance = judgeReports(reports, { operatorId, known, now: services.now() });

    const unplaced = advance.orders.filter(({ connectorId }) => connectorId === null);
    const siteOf = await traceSites(tx, operatorId, unplaced);
    const orders = advance.orders.map((order) =>
      order.connectorId === null ? { ...order, ...placeOrder(siteOf(order), order) } : order,
    );
    await storeReports(tx, { ...advance, orders });
    await announce(tx, 'orders', operatorId, orders);
  });
}
