import { type Batch, ownedBy } from '../../../platform/db/owned.ts';
import { transact } from '../../../platform/db/transact.ts';
import type { Services } from '../../../platform/services.ts';
import { traceSites } from '../../assets/index.ts';
import { lockBatch } from '../../operators/index.ts';
import { findKnown } from '../order-keys.ts';
import { placeOrder } from '../place-order.ts';
import { judgeReports } from './judge-reports.ts';
import type { OrderReport } from './report.ts';
import { storeReports } from './store-reports.ts';

/** The one path for start results, progress and stop results. Any batch takes the same few statements. */
export function advanceOrders(
  { db, now }: Pick<Services, 'db' | 'now'>,
  batch: Batch<'reports', OrderReport>,
): Promise<void> {
  const reports =
    batch.operatorId === undefined ? batch.reports : ownedBy(batch.operatorId, batch.reports);
  return transact(db, async (tx) => {
    await lockBatch(tx, batch.operatorId, reports);
    const known = await findKnown(tx, reports);
    const advance = judgeReports(reports, { known, now: now() });

    const siteOf = await traceSites(
      tx,
      advance.orders.filter(({ connectorId }) => connectorId === null),
    );
    const orders = advance.orders.map((order) =>
      order.connectorId === null ? { ...order, ...placeOrder(siteOf(order), order) } : order,
    );
    await storeReports(tx, { ...advance, orders }, known);
  });
}
