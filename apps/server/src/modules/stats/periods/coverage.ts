import type { RangeUsage } from '@evcs/contract/usage';
import type { Scope } from '@evcs/domain/scope';
import { dayMs, dayOf } from '@evcs/domain/time';
import { sql } from 'kysely';
import { allOf, equals, hasId } from '../../../platform/db/conditions.ts';
import type { Db } from '../../../platform/db/db.ts';
import { timeOf, type Window } from './windows.ts';

/**
 * The time that the records cover. An operator's begins on the day of its first order. A feed's has no end,
 * and that of an operator which sends files ends with the last day in them.
 */
export interface Coverage {
  now: number;
  /** By operator, for those that have orders and that the question may concern. */
  operators: ReadonlyMap<string, Window>;
  /** From the earliest of them to the latest. */
  all: Window;
}

export const uncovered: Window = { from: Infinity, until: -Infinity };

export async function readCoverage(
  db: Db,
  now: Date,
  scope: Scope,
  { operatorId, station }: { operatorId?: string; station?: string } = {},
): Promise<Coverage> {
  const days = sql`city_usage where grain = 'day' and operator_id = operators.id and orders > 0`;
  const { rows } = await sql<{
    operatorId: string;
    first: string;
    last: string;
    hasFeed: boolean | null;
  }>`
    select id as operator_id, first::date, last::date, (
      select true from ${days} and source <> 'file' and starts_at >= date_trunc('month', last) - interval '1 month'
      order by starts_at desc limit 1
    ) as has_feed
    from operators,
      lateral (select starts_at as first from ${days} order by starts_at limit 1) earliest,
      lateral (select starts_at as last from ${days} order by starts_at desc limit 1) latest
    where ${allOf(
      equals('id', operatorId),
      equals('id', scope.kind === 'operator' ? scope.operatorId : undefined),
      station
        ? sql`id = (select operator_id from stations where ${hasId('stations.id', station)})`
        : undefined,
    )}`.execute(db);
  const operators = new Map(
    rows.map((row) => [
      row.operatorId,
      { from: timeOf(row.first), until: row.hasFeed ? Infinity : timeOf(row.last) + dayMs },
    ]),
  );
  const all = [...operators.values()].reduce(
    (span, own) => ({
      from: Math.min(span.from, own.from),
      until: Math.max(span.until, own.until),
    }),
    uncovered,
  );
  return { now: now.getTime(), operators, all };
}

/** Outside the covered time, and in the future, a lack of orders says nothing. */
export const isRecorded = ({ from, until }: Window, covered: Window, now: number): boolean =>
  until > covered.from && from < covered.until && from <= now;

/** The last day with data, if a window that has begun goes on after it. */
export function dataUpTo({ from, until }: Window, covered: Window, now: number): string | null {
  const isLate =
    covered !== uncovered && covered.until < until && covered.until <= now && from <= now;
  return isLate ? dayOf(new Date(covered.until - 1)) : null;
}

export const coverOf = (
  window: Window,
  covered: Window,
  now: number,
): Pick<RangeUsage, 'isCovered' | 'dataUpTo'> => ({
  isCovered: isRecorded(window, covered, now),
  dataUpTo: dataUpTo(window, covered, now),
});

/** Gives a function that says which time a group's records cover. */
export async function groupCoverage(
  db: Db,
  { operators, all }: Coverage,
  by: string,
  keys: Iterable<string>,
) {
  if (by === 'operator') return (key: string) => operators.get(key) ?? uncovered;
  if (by !== 'station') return () => all;
  const ids = [...keys].map(Number).filter(Number.isInteger);
  const { rows } = await sql<{ key: string; operatorId: string }>`
    select id::text as key, operator_id from stations where id = any(${ids}::integer[])`.execute(
    db,
  );
  const covered = new Map(
    rows.map(({ key, operatorId }) => [key, operators.get(operatorId) ?? uncovered]),
  );
  return (key: string) => covered.get(key) ?? all;
}
