import { sql } from 'kysely';
import { isAnyOf, records } from '../../../platform/db/bulk.ts';
import type { Tx } from '../../../platform/db/db.ts';
import { findKnown, type OrderKey } from '../order-keys.ts';
import type { StoredOrder } from '../tables.ts';
import type { NumberedBill } from './bill.ts';
import type { SourcedBill } from './same-bill.ts';
import { billFromJson } from './stored-bill.ts';

/** Loads the orders and conflicting bills that are already stored under these numbers. */
export async function findBilled(
  tx: Tx,
  keys: readonly OrderKey[],
): Promise<{ stored: StoredOrder[]; storedConflicts: (OrderKey & SourcedBill)[] }> {
  const known = [...(await findKnown(tx, keys)).values()];
  // Looking up a booked order without its end time searches every month, so it is done only for numbers that
  // are already known.
  const bookedIds = known.filter(({ status }) => status === null).map(({ id }) => id);
  const booked =
    bookedIds.length > 0
      ? await tx.selectFrom('bookedOrders').selectAll().where(isAnyOf('id', bookedIds)).execute()
      : [];
  const stored = [...known.filter((order) => order.status !== null), ...booked];

  const ids = stored.filter(({ billedAt, closedAt }) => billedAt ?? closedAt).map(({ id }) => id);
  if (ids.length === 0) return { stored, storedConflicts: [] };
  const others = await tx
    .selectFrom('orderConflicts')
    .innerJoin('orderKeys', 'orderKeys.id', 'orderConflicts.orderId')
    .select(['operatorId', 'orderNo', 'source', 'bill'])
    .where(isAnyOf('orderId', ids))
    .execute();
  return {
    stored,
    storedConflicts: others.map((row) => ({ ...row, bill: billFromJson(row.bill) })),
  };
}

/** The numbers of those bills whose connector has an order with the same start under another number. */
export async function findTwins(
  tx: Tx,
  operatorId: string,
  bills: readonly NumberedBill[],
): Promise<Set<string>> {
  const rows = bills
    .filter(({ connectorCode }) => connectorCode !== null)
    .map(({ orderNo, namedStation, pileCode, connectorCode, startedAt }) => ({
      orderNo,
      namedStation,
      pileCode,
      connectorCode,
      startedAt,
    }));
  if (rows.length === 0) return new Set();

  // Files often number connectors from 1 on every pile, so a station or pile that both name must agree.
  const twins = await sql<{ orderNo: string }>`
    select bill.order_no from ${records('openOrders', rows)} bill
    cross join lateral (
      select from orders
      where orders.operator_id = ${operatorId}
        and orders.connector_code = bill.connector_code
        and orders.started_at = bill.started_at
        and (orders.ended_at is null or orders.ended_at between bill.started_at and bill.started_at + interval '30 days')
        and orders.order_no <> bill.order_no
        and coalesce(orders.pile_code = bill.pile_code, true)
        and coalesce(orders.named_station = bill.named_station, true)
      limit 1
    ) twin`.execute(tx);
  return new Set(twins.rows.map(({ orderNo }) => orderNo));
}
