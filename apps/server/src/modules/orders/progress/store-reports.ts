import { applyChanges, inserting, unlessKnown, updating } from '../../../platform/db/bulk.ts';
import type { Tx } from '../../../platform/db/db.ts';
import { publishing } from '../../../platform/live.ts';
import { assignIds, keyOf, type OrderKey } from '../order-keys.ts';
import { logging } from '../order-log.ts';
import type { Advance, KnownOrders } from './judge-reports.ts';

/** A report changes few of an order's many columns, and only those are sent. */
function changedColumns(orders: Advance['orders'], known: KnownOrders): string[] {
  const befores = orders.map((order) => known.get(keyOf(order)) ?? {});
  return Object.keys(orders[0] ?? {}).filter((column) =>
    orders.some(
      (order, index) => Reflect.get(order, column) !== Reflect.get(befores[index] ?? {}, column),
    ),
  );
}

/** Stores and publishes what changed. The returned function finds the id of any of the orders. */
export async function storeReports(
  tx: Tx,
  { orders, samples, log }: Advance,
  known: KnownOrders,
): Promise<(order: OrderKey) => number> {
  const idOf = await assignIds(tx, orders);
  const fresh = orders.filter(({ id }) => id === undefined);
  const stored = orders.filter(({ id }) => id !== undefined);
  await applyChanges(
    tx,
    publishing('orders', orders),
    inserting(
      'openOrders',
      fresh.map((order) => ({ ...order, id: idOf(order) })),
    ),
    updating('openOrders', ['id'], stored, changedColumns(stored, known)),
    inserting(
      'orderSampleLog',
      samples.map(({ at, powerW, soc, ...key }) => ({ orderId: idOf(key), at, powerW, soc })),
      unlessKnown,
    ),
    logging(log.map((entry) => ({ ...entry, orderId: idOf(entry) }))),
  );
  return idOf;
}
