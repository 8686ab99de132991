import { insertMany } from '../../platform/db/bulk.ts';
import type { Tx } from '../../platform/db/db.ts';
import type { Draft } from './state-machine.ts';

/** Gives each new order its id. The answer finds the id of any of the orders by its number. */
export async function assignIds(
  tx: Tx,
  orders: readonly Draft[],
): Promise<(orderNo: string) => number> {
  const ids = new Map(orders.map(({ orderNo, id }) => [orderNo, id]));
  const fresh = new Map(
    orders
      .filter(({ id }) => id === undefined)
      .map(({ operatorId, orderNo }) => [orderNo, { operatorId, orderNo }]),
  );
  const keys = await insertMany(tx, 'orderKeys', [...fresh.values()], ['id', 'orderNo']);
  for (const { orderNo, id } of keys) ids.set(orderNo, id);
  return (orderNo) => {
    const id = ids.get(orderNo);
    if (id === undefined) throw new Error(`The order ${orderNo} is not in this batch`);
    return id;
  };
}
