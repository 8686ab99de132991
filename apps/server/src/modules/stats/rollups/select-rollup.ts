import type { ReportPart } from '@evcs/contract/reports';
import type { OrderSource } from '@evcs/domain/orders';
import type { Scope } from '@evcs/domain/scope';
import { formatDateTime } from '@evcs/domain/time';
import { type RawBuilder, sql } from 'kysely';
import {
  allOf,
  type Condition,
  equals,
  hasId,
  inScope,
  isCityCode,
  type Where,
} from '../../../platform/db/conditions.ts';
import type { Db } from '../../../platform/db/db.ts';
import { isKind } from '../groups.ts';
import { spansOf } from '../periods/spans.ts';
import type { Window } from '../periods/windows.ts';
import type { Measures, StatsTables } from '../tables.ts';

export interface UsageFilters extends Where {
  source?: OrderSource;
  status?: number;
  /** A station's id. It cannot be combined with the three filters below, or with hours. */
  station?: string;
  stationType?: number;
  siteKind?: number;
  equipmentType?: number;
}

/** Names the smallest roll-up that has the columns and the grain that a query needs. */
export function chooseRollup(
  scope: Scope,
  { station, countyCode, stationType, siteKind, equipmentType }: UsageFilters,
  { by = 'city', isHourly = false }: { by?: ReportPart | 'station'; isHourly?: boolean } = {},
): keyof StatsTables {
  if (station || by === 'station') return 'stationUsage';
  if (isKind(by) || (stationType ?? siteKind ?? equipmentType) !== undefined) return 'segmentUsage';
  const hasCountyScope = scope.kind === 'regions' && !scope.regionCodes.every(isCityCode);
  if (by !== 'county' && !countyCode && !hasCountyScope) return 'cityUsage';
  return isHourly ? 'segmentUsage' : 'countyUsage';
}

/** Applies the scope and the filters to a roll-up that has the alias `usage`. */
export const matchUsage = (scope: Scope, filters: UsageFilters): Condition =>
  allOf(
    inScope('usage', scope, filters),
    filters.station ? hasId('usage.stationId', filters.station) : undefined,
    equals('usage.source', filters.source),
    equals('usage.status', filters.status),
    equals('usage.stationType', filters.stationType),
    equals('usage.siteKind', filters.siteKind),
    equals('usage.equipmentType', filters.equipmentType),
  );

/** `station_usage` is indexed by operator and then by time, so a query by time must name every operator. */
export const ofAnyOperator = sql<boolean>`usage.operator_id = any(array(select id from operators))`;

/** A literal, because a driver would read a `timestamp` parameter in the host's time zone. */
const wallClock = (time: number) => sql.lit(formatDateTime(new Date(time)));

interface RowsQuery {
  scope: Scope;
  filters?: UsageFilters;
  /** It must not be empty. */
  window: Window;
  by: 'operator' | 'station';
  measures: readonly (keyof Measures)[];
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
