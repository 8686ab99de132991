import type { AuditEvidence } from '@evcs/contract/audit-findings';
import type { Policy } from '@evcs/contract/policy';
import { addDays, addMonths, startOfDay } from '@evcs/domain/time';
import { type RawBuilder, sql } from 'kysely';
import type { Calendar } from '../../../platform/calendar.ts';
import { isAnyOf } from '../../../platform/db/bulk.ts';
import type { Placed } from '../../../platform/db/conditions.ts';
import type { Db } from '../../../platform/db/db.ts';
import type { Row } from '../../../platform/db/tables.ts';

/** What all of one run is judged by. */
export interface Standards {
  policy: Policy<'dataAudit'> & { version: number };
  calendar: Calendar;
  today: string;
}

/** Another operator's station that was listed earlier, and stands close by. */
export interface Neighbour {
  stationId: number;
  twinId: number;
  metres: number;
}

/** Some of one operator's stations, in one month. */
export interface Batch extends Standards {
  operatorId: string;
  month: string;
  stationIds: number[];
  neighbours: Neighbour[];
}

type Place = Omit<Placed, 'operatorId'>;

export type ConcernedOrder = Omit<Row<'auditFindingOrders'>, 'findingId'> &
  Place & { stationId: number };

/** What one rule finds at one station. */
export interface Doubt {
  stationId: number;
  evidence: AuditEvidence;
  evidenceMarks: string[];
  orders: ConcernedOrder[];
  /** By default, the place of its last order. */
  place?: Place;
  twinId?: number;
}

export type Rule = (db: Db, batch: Batch) => Promise<Doubt[]>;

export function daysOfMonth(month: string) {
  const first = `${month}-01`;
  return { first, last: addDays(addMonths(first, 1), -1) };
}

/** A bound has up to two decimals. Comparing whole hundredths keeps a value on the bound from crossing it. */
export const hundredths = (bound: number): number => Math.round(bound * 100);

export const orderColumns = sql`orders.id as order_id, orders.order_no, orders.station_id, orders.connector_code,
  orders.started_at, orders.ended_at, orders.energy_wh, orders.total_fen, orders.city_code, orders.county_code`;

export const orderSeconds = sql`round(date_part('epoch', orders.ended_at - orders.started_at))::bigint`;

export const shanghaiDay = (column: string) =>
  sql`(${sql.ref(column)} at time zone interval '8 hours')::date`;

export const endedOn = (first: string, last: string) =>
  sql`orders.ended_at >= ${startOfDay(first)} and orders.ended_at < ${startOfDay(addDays(last, 1))}`;

/** An order belongs to the month in which it ended, as it does in the statistics. */
export function inBatch({ month, stationIds }: Pick<Batch, 'month' | 'stationIds'>) {
  const { first, last } = daysOfMonth(month);
  return sql`${isAnyOf('orders.stationId', stationIds)} and ${endedOn(first, last)}`;
}

export async function readOrders(db: Db, stationId: number, where: RawBuilder<unknown>) {
  const { rows } = await sql<ConcernedOrder>`
    select ${orderColumns} from booked_orders orders where orders.station_id = ${stationId} and (${where})`.execute(
    db,
  );
  return rows;
}

export const anyOf = (conditions: RawBuilder<unknown>[]) =>
  sql`(${sql.join(conditions, sql`) or (`)})`;

export const byStation = <Item extends { stationId: number }>(rows: Item[]) => [
  ...Map.groupBy(rows, ({ stationId }) => stationId),
];
