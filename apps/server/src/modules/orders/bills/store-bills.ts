import { sql } from 'kysely';
import { applyChanges, type Change, insertMany, isAnyOf } from '../../../platform/db/bulk.ts';
import type { Db, Tx } from '../../../platform/db/db.ts';
import type { Owned } from '../../../platform/db/owned.ts';
import { ensureMonths } from '../../../platform/db/partitions.ts';
import { publishing } from '../../../platform/live.ts';
import { assignIds } from '../order-keys.ts';
import { writeLog } from '../order-log.ts';
import { isBooked } from '../state-machine.ts';
import type { BookedOrder } from '../tables.ts';
import type { Judgement } from './judge-bills.ts';
import { keepBills } from './keep-bills.ts';

/** Publishes and writes the judged orders, except those that are to be booked, which it returns. */
export async function storeBills(
  tx: Tx,
  judgements: readonly Owned<Judgement>[],
): Promise<BookedOrder[]> {
  const orders = judgements.flatMap((judgement) => judgement.orders);
  const touched = judgements.flatMap((judgement) => judgement.touched);
  const idOf = await assignIds(tx, touched);
  const withOrderIds = <Item extends { orderNo: string }>(
    itemsOf: (judgement: Judgement) => Item[],
  ) =>
    judgements.flatMap(({ operatorId, ...judgement }) =>
      itemsOf(judgement).map((item) => ({
        ...item,
        orderId: idOf({ operatorId, orderNo: item.orderNo }),
      })),
    );

  await applyChanges(
    tx,
    publishing('orders', touched),
    removingOpen(orders.flatMap(({ id }) => id ?? [])),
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

const removingOpen = (ids: readonly number[]): Change =>
  ids.length > 0 ? sql`delete from open_orders where ${isAnyOf('id', ids)}` : undefined;

export const removeOpen = (tx: Tx, ids: readonly number[]): Promise<void> =>
  applyChanges(tx, removingOpen(ids));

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
