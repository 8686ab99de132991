/** The queries for orders that a file brought without a number. */
import { hourMs, minuteMs } from '@evcs/domain/time';
import { uniqBy } from 'es-toolkit';
import { sql } from 'kysely';
import { applyChanges, isAnyOf, records, updating } from '../../../platform/db/bulk.ts';
import type { Db, Tx } from '../../../platform/db/db.ts';
import { isLocalConnector } from '../../assets/index.ts';
import type { StoredOrder } from '../tables.ts';
import { type Bill, derivedNumberOf, derivedNumberPattern } from './bill.ts';
import { minuteOf } from './file-charges.ts';
import { longestMs } from './hold-reason.ts';

export async function hasDerivedNumbers(db: Db, operatorId: string): Promise<boolean> {
  const { rows } = await sql`
    select from order_keys
    where order_no >= 'F0' and order_no < 'FG' and order_no ~ ${derivedNumberPattern.source}
      and operator_id = ${operatorId}
    order by order_no limit 1`.execute(db);
  return rows.length > 0;
}

const wholeMinute = (time: Date) => new Date(minuteOf(time) * minuteMs);

/**
 * The numbers of the orders that these rows may mean: those with the same minutes of start and end, those
 * that start on the same connector in the same minute, and those under the row's derived number.
 */
export async function findNearNumbers(tx: Tx, operatorId: string, bills: readonly Bill[]) {
  const rows = bills.map(({ connectorCode, startedAt, endedAt }) => ({
    connectorCode,
    startedAt: wholeMinute(startedAt),
    endedAt: wholeMinute(endedAt),
  }));
  const spans = uniqBy(rows, (row) => `${minuteOf(row.startedAt)} ${minuteOf(row.endedAt)}`);
  const starts = uniqBy(
    rows.flatMap(({ connectorCode, startedAt, endedAt }) => {
      if (connectorCode === null) return [];
      // Every station has a connector 1-1, so searching a month of its orders for each row would take too long.
      const latestEnd = isLocalConnector(connectorCode)
        ? Math.max(startedAt.getTime(), endedAt.getTime()) + 3 * hourMs
        : startedAt.getTime() + longestMs;
      return { connectorCode, startedAt, endedAt: new Date(latestEnd) };
    }),
    (row) => `${minuteOf(row.startedAt)} ${minuteOf(row.endedAt)} ${row.connectorCode}`,
  );
  const startsAlike = sql`orders.operator_id = ${operatorId}
    and orders.started_at >= given.started_at and orders.started_at < given.started_at + interval '1 minute'
    ${bills.some(({ orderNo }) => orderNo === null) ? sql`` : sql`and orders.order_no like 'F%'`}`;

  // `offset 0` keeps each lookup on its index, whatever the planner guesses of the rows.
  const found = await sql<{ orderNo: string; derivedNo: string | null }>`
    select near.order_no, null as derived_no from ${records('openOrders', spans)} given, lateral (
      select order_no from orders where ${startsAlike}
        and orders.ended_at >= given.ended_at and orders.ended_at < given.ended_at + interval '1 minute'
      offset 0) near
    union all
    select near.order_no, null from ${records('openOrders', starts)} given, lateral (
      select order_no from orders where ${startsAlike} and orders.connector_code = given.connector_code
        and (orders.ended_at is null or orders.ended_at between given.started_at and given.ended_at)
      offset 0) near
    union all
    select near.order_no collate "default", given.derived_no
    from unnest(${[...new Set(bills.map(derivedNumberOf))]}::text[]) given (derived_no), lateral (
      select order_no from order_keys
      where order_no >= given.derived_no and order_no < given.derived_no || '.' and operator_id = ${operatorId}
      union all
      select order_no from order_keys
      where former_no >= given.derived_no and former_no < given.derived_no || '.' and operator_id = ${operatorId}
      offset 0) near`.execute(tx);

  const families = new Map<string, string[]>();
  for (const { orderNo, derivedNo } of found.rows)
    if (derivedNo) families.set(derivedNo, [...(families.get(derivedNo) ?? []), orderNo]);
  return { orderNos: new Set(found.rows.map(({ orderNo }) => orderNo)), families };
}

export async function findStationNames(tx: Tx, orders: readonly StoredOrder[]) {
  const ids = new Set(orders.flatMap(({ stationId }) => stationId ?? []));
  const rows =
    ids.size === 0
      ? []
      : await tx.selectFrom('stations').select(['id', 'name']).where(isAnyOf('id', ids)).execute();
  return new Map(rows.map(({ id, name }) => [id, name]));
}

/** Gives orders their real numbers. The former one stays with the key, where a withdrawal looks for it. */
export const renumberOrders = (
  tx: Tx,
  orders: readonly { id: number; endedAt: Date; orderNo: string; formerNo: string }[],
): Promise<void> =>
  applyChanges(
    tx,
    updating('orderKeys', ['id'], orders, ['orderNo', 'formerNo']),
    updating('openOrders', ['id'], orders, ['orderNo']),
    updating('bookedOrders', ['id', 'endedAt'], orders, ['orderNo']),
  );
