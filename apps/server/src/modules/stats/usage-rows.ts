import type { ReportPart } from '@evcs/contract/reports';
import type { OrderSource } from '@evcs/domain/orders';
import type { Scope } from '@evcs/domain/scope';
import { addDays, addMonths, type Period } from '@evcs/domain/time';
import { type RawBuilder, sql } from 'kysely';
import {
  allOf,
  type Condition,
  type DayRange,
  equals,
  hasId,
  inScope,
  isCityCode,
  type Where,
} from '../../platform/db/conditions.ts';
import { isKind } from './groups.ts';
import type { Grain, StatsTables } from './tables.ts';

export interface UsageFilters extends Where, DayRange {
  source?: OrderSource;
  status?: number;
  /** A station's id. It cannot be combined with the three filters below, or with hours. */
  station?: string;
  stationType?: number;
  siteKind?: number;
  equipmentType?: number;
}

interface Question extends UsageFilters {
  /** How finely the answer is divided. */
  period?: Period;
  by?: ReportPart;
}

/**
 * The `from … where …` of the fewest roll-up rows that answer a question. They go by the name `usage`.
 * `when` takes the place of the question's range.
 */
export function usageRows(
  scope: Scope,
  question: Question,
  when = covering(question),
): RawBuilder<unknown> {
  return sql`from ${sql.table(tableFor(scope, question))} usage where ${allOf(
    inScope('usage', scope, question),
    when,
    question.station ? hasId('usage.stationId', question.station) : undefined,
    equals('usage.source', question.source),
    equals('usage.status', question.status),
    equals('usage.stationType', question.stationType),
    equals('usage.siteKind', question.siteKind),
    equals('usage.equipmentType', question.equipmentType),
  )}`;
}

export function tableFor(scope: Scope, question: Question): keyof StatsTables {
  const {
    by = 'city',
    period,
    station,
    countyCode,
    stationType,
    siteKind,
    equipmentType,
  } = question;
  if (station) return 'stationUsage';
  if (isKind(by) || (stationType ?? siteKind ?? equipmentType) !== undefined) return 'segmentUsage';
  const hasCountyScope = scope.kind === 'regions' && !scope.regionCodes.every(isCityCode);
  if (by !== 'county' && !countyCode && !hasCountyScope) return 'cityUsage';
  return period === 'hour' ? 'segmentUsage' : 'countyUsage';
}

/** `station_usage` is indexed by operator and then by time, so a question about a time names every operator. */
export const ofAnyOperator = sql<boolean>`usage.operator_id = any(array(select id from operators))`;

export const span = (grain: Grain, from: string, until: string): Condition =>
  sql`(usage.grain = ${grain} and usage.starts_at >= ${from}::date and usage.starts_at < ${until}::date)`;

const firstOfMonth = (day: string): string => `${day.slice(0, 7)}-01`;

/** Whole months where the period allows them, and single days at both ends. */
function covering({
  period = 'year',
  from = '2000-01-01',
  to = '2099-12-31',
}: Question): Condition {
  const until = addDays(to, 1);
  if (period === 'hour') return span('hour', from, until);
  const monthsFrom = addMonths(firstOfMonth(addDays(from, -1)), 1);
  const monthsUntil = firstOfMonth(until);
  if (period === 'day' || period === 'week' || monthsFrom >= monthsUntil)
    return span('day', from, until);
  const parts = [
    span('day', from, monthsFrom),
    span('month', monthsFrom, monthsUntil),
    span('day', monthsUntil, until),
  ];
  return sql`(${sql.join(parts, sql` or `)})`;
}
