import type { Scope } from '@evcs/domain/scope';
import { formatDateTime, hourMs, type Period, periodKeysBetween } from '@evcs/domain/time';
import { sql } from 'kysely';
import { allOf, type DayRange } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import { type Grouping, groupings, type Keys } from './groups.ts';
import {
  addMeasures,
  isUsed,
  type Measure,
  measureNames,
  type Measures,
  measuresOfRollup,
  noMeasures,
  sumMeasures,
} from './measures.ts';
import { type Piece, pieceCutter, spansOf } from './periods/spans.ts';
import { type Window, windowOfDays, windowOfPeriod } from './periods/windows.ts';
import {
  chooseRollup,
  entriesOfOrders,
  matchUsage,
  ofAnyOperator,
  type UsageFilters,
} from './rollups/select-rollup.ts';
import { memoize } from 'es-toolkit';

export interface UsageQuery {
  scope: Scope;
  filters?: UsageFilters;
  /** Both days are included. An end that is left out is open, which `period` does not allow. */
  range: DayRange;
  /** Each grouping divides the same orders by itself. They are not crossed with each other. */
  groupBy?: readonly Grouping[];
  /** Also sums each year, month, week, day or hour of the range. */
  period?: Period;
  /** Further windows to sum in the same pass, such as the bases of comparisons. */
  extraWindows?: readonly Window[];
  /** Some of `extraWindows` are single hours that are shown. */
  isByHour?: boolean;
  /** Only these are summed, and the others stay 0. It makes a query of thousands of groups quicker. */
  measures?: readonly Measure[];
  /** Lets a month that is still running be read as one row. It never changes the answer. */
  now?: Date;
}

/** `window` is the whole range by default. It can also be a period, or one of `extraWindows`. */
export interface UsageResult {
  periods: (Window & { key: string })[];
  total: (window?: Window) => Measures;
  /** The sums of each group that was used, by the group's key. */
  groups: (by: Grouping, window?: Window) => ReadonlyMap<string, Measures>;
}

type PieceRow = Measures & Keys & { id: number };

/** In hours, since small numbers are much quicker to write as text. */
const idOf = ({ from, until }: Window): string => `${from / hourMs}-${until / hourMs}`;

/**
 * The statistics engine: sums booked orders from the smallest roll-ups that can answer. Windows may
 * overlap, and no row is read twice. Windows of whole days with at most one grouping take a single
 * statement. Run any other query in a snapshot, so that its figures agree with each other.
 */
export async function queryUsage(db: Db, query: UsageQuery): Promise<UsageResult> {
  const { groupBy = [], period, extraWindows = [], now } = query;
  const measures = query.measures
    ? [...new Set<Measure>(['orders', 'spreadSeconds', ...query.measures])]
    : measureNames;
  const { from = '2000-01-01', to = '2099-12-31' } = query.range;
  const range = windowOfDays({ from, to });
  const periods = (period ? periodKeysBetween(period, from, to) : []).map((key) => ({
    key,
    ...windowOfPeriod(key, range),
  }));

  const split = (window: Window) =>
    window.from < window.until ? spansOf(window, now?.getTime()) : [];
  const spans = new Map([...periods, ...extraWindows].map((one) => [idOf(one), split(one)]));
  // The periods make up the range, so its total needs no rows of its own.
  spans.set(
    idOf(range),
    period ? periods.flatMap((one) => spans.get(idOf(one)) ?? []) : split(range),
  );
  const allSpans = [...spans.values()].flat();
  const piecesOf = pieceCutter(allSpans);
  const rowsOf = await sumPieces(db, { ...query, measures }, [
    ...new Set(allSpans.flatMap(piecesOf)),
  ]);

  function sumGroups(by: Grouping | undefined, window: Window): Map<string, Measures> {
    const sums = new Map<string, Measures>();
    for (const span of spans.get(idOf(window)) ?? split(window).map(notSummed)) {
      for (const row of piecesOf(span).flatMap((piece) => rowsOf.get(piece) ?? [])) {
        const key = by ? row[by] : 'all';
        if (!key) continue;
        const sum = sums.get(key) ?? { ...noMeasures };
        addMeasures(sum, row, span.sign, measures);
        sums.set(key, sum);
      }
    }
    for (const [key, sum] of sums) if (!isUsed(sum)) sums.delete(key);
    return sums;
  }

  const summed = new Map<string, Map<string, Measures>>();
  function groups(by: Grouping | undefined, window = range): Map<string, Measures> {
    const id = `${idOf(window)} ${by}`;
    const sums = summed.get(id) ?? sumGroups(by, window);
    summed.set(id, sums);
    return sums;
  }
  const totalOf = memoize((sums: Map<string, Measures>) => sumMeasures([...sums.values()]));
  return { periods, groups, total: (window) => totalOf(groups(groupBy[0], window)) };
}

function notSummed({ from }: Window): never {
  throw new Error(`The query did not ask for the window from ${new Date(from).toISOString()}`);
}

/** Joins windows that touch or overlap. */
function joined(windows: readonly Window[]): Window[] {
  const stretches: Window[] = [];
  for (const { from, until } of windows.toSorted((a, b) => a.from - b.from)) {
    const last = stretches.at(-1);
    if (last && from <= last.until) last.until = Math.max(last.until, until);
    else stretches.push({ from, until });
  }
  return stretches;
}

/** Sums the rows of each piece, with one statement for each roll-up that is needed. */
async function sumPieces(
  db: Db,
  { scope, filters = {}, groupBy = [], measures = measureNames, period, isByHour }: UsageQuery,
  pieces: readonly Piece[],
): Promise<Map<Piece | undefined, PieceRow[]>> {
  const listed = pieces.map(({ grain, from, until }, id) => ({
    id,
    grain,
    since: formatDateTime(new Date(from)),
    until: formatDateTime(new Date(until)),
  }));
  const found: PieceRow[][] = [];
  for (const [isHourly, some] of Map.groupBy(listed, ({ grain }) => grain === 'hour')) {
    const tableOf = (by?: Grouping) =>
      chooseRollup(scope, filters, { by, isHourly, isByHour: period === 'hour' || isByHour });
    const tables = groupBy.length > 0 ? Map.groupBy(groupBy, tableOf) : new Map([[tableOf(), []]]);
    for (const [table, parts] of tables) {
      const { keys, sets } = groupings('usage', parts);
      const sums = sql`${parts.length > 0 ? sql`${keys},` : sql``} ${measuresOfRollup(measures)}`;
      const groups = parts.length > 0 ? sets : sql`()`;
      if (table === 'bookedOrders') {
        const windows = some.flatMap(({ id }) => pieces[id] ?? []);
        const { rows } = await sql<PieceRow & { hour: number }>`
          select date_part('epoch', starts_at - interval '8 hours') * 1000 as hour, ${sums}
          from ${entriesOfOrders(scope, filters, joined(windows), parts[0])} group by starts_at, ${groups}`.execute(
          db,
        );
        const byHour = Map.groupBy(rows, ({ hour }) => hour);
        for (const { id } of some) {
          const { from = 0, until = 0 } = pieces[id] ?? {};
          const hours =
            until - from > hourMs
              ? [...byHour.keys()].filter((hour) => hour >= from && hour < until)
              : [from];
          found.push(
            hours.flatMap((hour) => byHour.get(hour) ?? []).map((row) => ({ ...row, id })),
          );
        }
        continue;
      }
      const { rows } = await sql<PieceRow>`
        select piece.id, sums.*
        from json_to_recordset(${JSON.stringify(some)}::text::json)
          as piece (id integer, grain text, since timestamp, until timestamp),
        lateral (
          select ${sums} from ${sql.table(table)} usage
          where usage.grain = piece.grain and usage.starts_at >= piece.since and usage.starts_at < piece.until
            and ${allOf(matchUsage(scope, filters), table === 'stationUsage' ? ofAnyOperator : undefined)}
          group by ${groups}
        ) sums`.execute(db);
      found.push(rows);
    }
  }
  return Map.groupBy(found.flat(), ({ id }) => pieces[id]);
}
