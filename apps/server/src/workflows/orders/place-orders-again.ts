import { isDeepStrictEqual } from 'node:util';
import { noteFirstOrders } from '../../modules/assets/note-first-orders.ts';
import { traceSites } from '../../modules/assets/trace-sites.ts';
import { isBooked } from '../../modules/orders/is-booked.ts';
import {
  type ChangedAssets,
  moveOrders,
  ordersTouching,
} from '../../modules/orders/move-orders.ts';
import { placeOrder } from '../../modules/orders/place-order.ts';
import { countOrders } from '../../modules/stats/rollups/count-orders.ts';
import type { Tx } from '../../platform/db/db.ts';
import { reconsiderSubsidies } from '../money/reconsider-subsidies.ts';

/** Moves orders, and their statistics, to assets that have just arrived or changed. */
export async function placeOrdersAgain(
  tx: Tx,
  operatorId: string,
  now: Date,
  changed: ChangedAssets,
): Promise<void> {
  for await (const orders of ordersTouching(tx, operatorId, changed)) {
    const siteOf = await traceSites(tx, orders);
    const moves = orders
      .map((order) => ({ order, place: placeOrder(siteOf(order), order) }))
      .filter(({ order, place }) => !isDeepStrictEqual(order, { ...order, ...place }));
    await moveOrders(tx, moves);

    const booked = moves.flatMap(({ order, place }) => (isBooked(order) ? [{ order, place }] : []));
    const added = booked.map(({ order, place }) => ({ ...order, ...place }));
    await countOrders(tx, { added, removed: booked.map(({ order }) => order) });
    await reconsiderSubsidies(tx, booked, now);
    await noteFirstOrders(
      tx,
      added.map((order) => ({ site: siteOf(order), startedAt: order.startedAt })),
    );
  }
}
