import { insertMany, isAnyOf, updateMany } from '../../platform/db/bulk.ts';
import type { Tx } from '../../platform/db/db.ts';
import { insertNew } from './insert-new.ts';
import type { Advance, KnownOrders } from './judge-reports.ts';
import { assignIds } from './order-keys.ts';
import { writeLog } from './order-log.ts';

export async function findReported(
  tx: Tx,
  operatorId: string,
  orderNos: Iterable<string>,
): Promise<KnownOrders> {
  const keys = await tx
    .selectFrom('orderKeys')
    .select(['id', 'orderNo'])
    .where('operatorId', '=', operatorId)
    .where(isAnyOf('orderNo', orderNos))
    .execute();
  const open = await tx
    .selectFrom('openOrders')
    .selectAll()
    .where(
      isAnyOf(
        'id',
        keys.map(({ id }) => id),
      ),
    )
    .execute();
  const byId = new Map(open.map((order) => [order.id, order]));
  return new Map(keys.map(({ id, orderNo }) => [orderNo, byId.get(id) ?? null]));
}

export async function storeReports(tx: Tx, { orders, samples, log }: Advance): Promise<void> {
  const idOf = await assignIds(tx, orders);
  const fresh = orders.filter(({ id }) => id === undefined);
  await insertMany(
    tx,
    'openOrders',
    fresh.map((order) => ({ ...order, id: idOf(order.orderNo) })),
  );
  await updateMany(
    tx,
    'openOrders',
    ['id'],
    orders.filter(({ id }) => id !== undefined),
  );
  await insertNew(
    tx,
    'orderSampleLog',
    samples.map(({ orderNo, ...sample }) => ({ ...sample, orderId: idOf(orderNo) })),
  );
  await writeLog(
    tx,
    log.map((entry) => ({ ...entry, orderId: idOf(entry.orderNo) })),
  );
}
