import type { OrderSource } from '@evcs/domain/orders';
import { insertMany, isAnyOf } from '../../platform/db/bulk.ts';
import type { Tx } from '../../platform/db/db.ts';
import type { BookedOrder } from '../../platform/db/tables/orders.ts';
import { fingerprintOf } from './bill.ts';
import { isBooked } from './is-booked.ts';
import type { Judgement } from './judge-bills.ts';

/** Writes what was judged, and answers the orders that are now booked. */
export async function storeBills(
  tx: Tx,
  { orders, conflicts }: Judgement,
  { operatorId, source, now }: { operatorId: string; source: OrderSource; now: Date },
): Promise<BookedOrder[]> {
  const fresh = orders
    .filter(({ id }) => id === undefined)
    .map(({ orderNo }) => ({ operatorId, orderNo }));
  const keys = await insertMany(tx, 'orderKeys', fresh, ['id', 'orderNo']);
  const newIds = new Map(keys.map(({ id, orderNo }) => [orderNo, id]));
  const rows = orders.flatMap((order) => {
    const id = order.id ?? newIds.get(order.orderNo);
    return id === undefined ? [] : [{ ...order, id }];
  });

  const replaced = orders.flatMap(({ id }) => id ?? []);
  if (replaced.length > 0)
    await tx.deleteFrom('openOrders').where(isAnyOf('id', replaced)).execute();
  const booked = rows.filter(isBooked);
  await insertMany(tx, 'bookedOrders', booked);
  await insertMany(
    tx,
    'openOrders',
    rows.filter((order) => !isBooked(order)),
  );

  for (const bill of conflicts) {
    const orderId = tx
      .selectFrom('orderKeys')
      .select('id')
      .where('operatorId', '=', operatorId)
      .where('orderNo', '=', bill.orderNo);
    await tx
      .insertInto('orderConflicts')
      .values({ orderId, source, fingerprint: fingerprintOf(bill), bill, receivedAt: now })
      .execute();
  }
  return booked;
}
