import type { OrderSource } from '@evcs/domain/orders';
import type { Scope } from '@evcs/domain/scope';
import { dayMs, formatDateTime } from '@evcs/domain/time';
import { type RawBuilder, sql } from 'kysely';
import {
  allOf,
  type Condition,
  equals,
  hasId,
  hasOwner,
  inScope,
  isCityCode,
  type Where,
} from '../../../platform/db/conditions.ts';
import type { Db } from '../../../platform/db/db.ts';
import { type Grouping, inGroups, isKind } from '../groups.ts';
import { spansOf } from '../periods/spans.ts';
import type { Window } from '../periods/windows.ts';
import type { Measure } from '../measures.ts';
import type { StatsTables } from '../tables.ts';
import { bandEntries, timeEntries } from './entries.ts';

export interface UsageFilters extends Where {
  source?: OrderSource;
  status?: number;
  /** A station's id. */
  station?: string;
  /** An owner's code. */
  owner?: string;
  stationType?: number;
  siteKind?: number;
  equipmentType?: number;
  /** Only these groups, which are one page of a ranking. */
  only?: { by: Grouping; keys: readonly string[] };
}

interface Need {
  by?: Grouping;
  /** It reads hours, to cut a day short. */
  isHourly?: boolean;
  /** It shows hours, and so needs each order's time in each of them. */
  isByHour?: boolean;
}

/**
 * Names the smallest roll-up that has the columns and the grain that a query needs. A station's hours and bands,
 * and the hours of anything narrower than a city, are summed from the orders when they are asked for.
 */
export function chooseRollup(
  scope: Scope,
  { station, owner, countyCode, stationType, siteKind, equipmentType, only }: UsageFilters,
  { by = 'city', isHourly = false, isByHour = false }: Need = {},
): Exclude<keyof StatsTables, 'loadUsage'> | 'bookedOrders' {
  if (station || by === 'station' || only?.by === 'station')
    return isHourly || by === 'band' ? 'bookedOrders' : 'stationUsage';
  if (by === 'band') return 'bandUsage';
  const narrow = isHourly && isByHour ? 'bookedOrders' : 'segmentUsage';
  if (
    isKind(by) ||
    by === 'owner' ||
    (owner ?? stationType ?? siteKind ?? equipmentType) !== undefined
  )
    return narrow;
  const hasCountyScope = scope.kind === 'regions' && !scope.regionCodes.every(isCityCode);
  if (by !== 'county' && !countyCode && !hasCountyScope) return 'cityUsage';
  return isHourly ? narrow : 'countyUsage';
}

/** The filters that orders and assets have in common. */
export const matchPlace = (table: string, scope: Scope, filters: UsageFilters): Condition =>
  allOf(
    inScope(table, scope, filters),
    filters.station ? hasId(`${table}.stationId`, filters.station) : undefined,
    hasOwner(table, filters.owner),
    equals(`${table}.stationType`, filters.stationType),
    equals(`${table}.siteKind`, filters.siteKind),
    equals(`${table}.equipmentType`, filters.equipmentType),
    filters.only && inGroups(table, filters.only.by, filters.only.keys),
  );

/** Applies the scope and the filters to a roll-up, or to orders, with the alias `usage`. */
export const matchUsage = (scope: Scope, filters: UsageFilters): Condition =>
  allOf(
    matchPlace('usage', scope, filters),
    equals('usage.source', filters.source),
    equals('usage.status', filters.status),
  );

/** The orders that were under way in a window. Those that lasted over a day have an index, and none lasts over 30. */
export const ordersDuring = ({ from, until }: Window) => sql<boolean>`(
  started_at < ${new Date(until)} and ended_at >= ${new Date(from)} and ended_at < ${new Date(until + 31 * dayMs)}
  and ((ended_at >= ${new Date(from)} and ended_at < ${new Date(until + dayMs)}) or ended_at - started_at > interval '1 day'))`;

/** Rows like a roll-up's hours, with the alias `usage`, made from the orders of these windows. */
export function entriesOfOrders(
  scope: Scope,
  filters: UsageFilters,
  windows: readonly Window[],
  by?: Grouping,
) {
  const during = sql.join(windows.map(ordersDuring), sql` or `);
  return sql`(
    with orders as not materialized (select *, 1 as sign from booked_orders usage where (${during}) and ${matchUsage(scope, filters)})
    ${sql.raw(by === 'band' ? bandEntries('orders') : timeEntries('orders', 'hour'))}) usage`;
}

/** `station_usage` is indexed by operator and then by time, so a query by time must name every operator. */
export const ofAnyOperator = sql<boolean>`usage.operator_id = any(array(select id from operators))`;

/** A literal, because a driver would read a `timestamp` parameter in the host's time zone. */
export const wallClock = (time: number) => sql.lit(formatDateTime(new Date(time)));

interface RowsQuery {
  scope: Scope;
  filters?: UsageFilters;
  /** It must not be empty. */
  window: Window;
  by: 'operator' | 'station';
  measures: readonly Measure[];
  /** A further condition on `usage`, which may refer to the outer query. */
  where?: Condition;
  now?: Date;
}

/**
 * The engine as a subquery with the alias `usage`, for a list that sorts or pages by a sum in SQL.
 * Its rows have `operator_id` or `station_id`, and the measures. Some are negative, so always sum them.
 */
export function usageRows(query: RowsQuery): RawBuilder<unknown> {
  const { scope, filters = {}, window, by, measures, where, now } = query;
  const selects = spansOf(window, now?.getTime()).map(({ grain, from, until, sign }) => {
    const table = chooseRollup(scope, filters, { by, isHourly: grain === 'hour' });
    const signed = measures.map(
      (name) => sql`${sql.lit(sign)} * ${sql.ref(name)} as ${sql.ref(name)}`,
    );
    return sql`
      select ${sql.ref(`${by}Id`)}, ${sql.join(signed)} from ${sql.table(table)} usage
      where grain = ${grain} and starts_at >= ${wallClock(from)}
        and starts_at < ${wallClock(until)}
        and ${allOf(matchUsage(scope, filters), where)}`;
  });
  return sql`(${sql.join(selects, sql` union all `)}) usage`;
}

/** The two latest months that have orders, newest first, as `2026-01`. */
export async function latestMonths(db: Db, scope: Scope, filters: UsageFilters): Promise<string[]> {
  const { rows } = await sql<{ month: string }>`
    select to_char(starts_at, 'YYYY-MM') as month from ${sql.table(chooseRollup(scope, filters))} usage
    where grain = 'month' and orders > 0 and ${matchUsage(scope, filters)}
    group by 1 order by 1 desc limit 2`.execute(db);
  return rows.map(({ month }) => month);
}
