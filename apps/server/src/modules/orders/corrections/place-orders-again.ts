import { isDeepStrictEqual } from 'node:util';
import type { Tx } from '../../../platform/db/db.ts';
import { noteFirstOrders, traceSites } from '../../assets/index.ts';
import { countOrders } from '../../stats/index.ts';
import { placeOrder } from '../place-order.ts';
import { reconsiderSubsidies } from '../settlement/reconsider-subsidies.ts';
import { isBooked } from '../state-machine.ts';
import { type ChangedAssets, moveOrders, ordersTouching } from './move-orders.ts';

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
