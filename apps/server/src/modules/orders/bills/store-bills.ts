import { insertMany, isAnyOf } from '../../../platform/db/bulk.ts';
import type { Db, Tx } from '../../../platform/db/db.ts';
import type { Owned } from '../../../platform/db/owned.ts';
import { ensureMonths } from '../../../platform/db/partitions.ts';
import { assignIds } from '../order-keys.ts';
import { writeLog } from '../order-log.ts';
import { isBooked } from '../state-machine.ts';
import type { BookedOrder } from '../tables.ts';
import type { Judgement } from './judge-bills.ts';
import { keepBills } from './keep-bills.ts';

/** Writes the judged orders, except those that are to be booked, which it returns. */
export async function storeBills(
  tx: Tx,
  judgements: readonly Owned<Judgement>[],
): Promise<BookedOrder[]> {
  const orders = judgements.flatMap((judgement) => judgement.orders);
  const idOf = await assignIds(
    tx,
    judgements.flatMap(({ touched }) => touched),
  );
  const withOrderIds = <Item extends { orderNo: string }>(
    itemsOf: (judgement: Judgement) => Item[],
  ) =>
    judgements.flatMap(({ operatorId, ...judgement }) =>
      itemsOf(judgement).map((item) => ({
        ...item,
        orderId: idOf({ operatorId, orderNo: item.orderNo }),
      })),
    );

  await removeOpen(
    tx,
    orders.flatMap(({ id }) => id ?? []),
  );
  const rows = orders.map((order) => ({ ...order, id: idOf(order) }));
  await insertMany(
    tx,
    'openOrders',
    rows.filter((order) => !isBooked(order)),
  );
  await keepBills(
    tx,
    withOrderIds(({ otherBills }) => otherBills),
  );
  await writeLog(
    tx,
    withOrderIds(({ log }) => log),
  );
  return rows.filter(isBooked);
}

export async function removeOpen(tx: Tx, ids: readonly number[]): Promise<void> {
  if (ids.length > 0) await tx.deleteFrom('openOrders').where(isAnyOf('id', ids)).execute();
}

export async function addBooked(tx: Tx, orders: readonly BookedOrder[]): Promise<void> {
  await insertMany(tx, 'bookedOrders', orders);
}

export async function removeBooked(tx: Tx, orders: readonly BookedOrder[]): Promise<void> {
  if (orders.length === 0) return;
  const ends = orders.map(({ endedAt }) => endedAt.getTime());
  await tx
    .deleteFrom('bookedOrders')
    .where(
      isAnyOf(
        'id',
        orders.map(({ id }) => id),
      ),
    )
    // The bounds keep the search to the partitions of these orders' months.
    .where('endedAt', '>=', new Date(Math.min(...ends)))
    .where('endedAt', '<=', new Date(Math.max(...ends)))
    .execute();
}

export const preparePartitions = (db: Db, endTimes: readonly Date[]): Promise<void> =>
  ensureMonths(db, 'booked_orders', endTimes);
