import { sql } from 'kysely';
import { insertMany } from '../../platform/db/bulk.ts';
import type { Tx } from '../../platform/db/db.ts';
import { givenCodes, ownedKey } from '../../platform/db/owned.ts';
import type { OpenOrder } from './tables.ts';

export interface OrderKey {
  operatorId: string;
  orderNo: string;
}

export const keyOf = ({ operatorId, orderNo }: OrderKey): string => ownedKey(operatorId, orderNo);

/** For a booked order, only the id is read here. */
export type KnownOrder = OpenOrder | { id: number; status: null };

/** The stored orders among these, by `keyOf`. */
export async function findKnown(
  tx: Tx,
  keys: readonly OrderKey[],
): Promise<Map<string, KnownOrder>> {
  const { rows } = await sql<KnownOrder & OrderKey>`
    select open.*, keys.* from ${givenCodes(keys, ({ orderNo }) => orderNo)}
    cross join lateral (
      select id, order_no, operator_id from order_keys where order_no = given.code and operator_id = given.operator_id limit 1
    ) keys
    left join lateral (select * from open_orders where id = keys.id limit 1) open on true`.execute(
    tx,
  );
  return new Map(rows.map((row) => [keyOf(row), row]));
}

/** Gives each new order its id. The returned function finds the id of any of the orders. */
export async function assignIds(
  tx: Tx,
  orders: readonly (OrderKey & { id?: number })[],
): Promise<(order: OrderKey) => number> {
  const ids = new Map(orders.map((order) => [keyOf(order), order.id]));
  const fresh = new Map(
    orders
      .filter(({ id }) => id === undefined)
      .map(({ operatorId, orderNo }) => [ownedKey(operatorId, orderNo), { operatorId, orderNo }]),
  );
  const keys = await insertMany(
    tx,
    'orderKeys',
    [...fresh.values()],
    ['id', 'operatorId', 'orderNo'],
  );
  for (const key of keys) ids.set(keyOf(key), key.id);
  return (order) => {
    const id = ids.get(keyOf(order));
    if (id === undefined) throw new Error(`The order ${order.orderNo} is not in this batch`);
    return id;
  };
}
