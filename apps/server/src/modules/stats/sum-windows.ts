import type { ReportPart } from '@evcs/contract/reports';
import { addMonths, dayMs, dayOf, formatDateTime } from '@evcs/domain/time';
import { sql } from 'kysely';
import type { Grain, Measures } from '../../platform/db/tables/usage.ts';
import { groupKey } from './groups.ts';
import { addMeasures, measuresOfRollup, noMeasures, sumMeasures } from './measures.ts';
import type { Reader } from './reader.ts';
import { type UsageFilters, usageRows } from './usage-rows.ts';
import { timeOf, type Window } from './windows.ts';

export interface WindowSums {
  /** The groups that have orders in a window. */
  keysIn: (window: Window) => string[];
  /** Of one group, or of them all. */
  of: (window: Window, key?: string) => Measures;
}

const idOf = ({ from, until }: Window): string => `${from}-${until}`;
const dayStart = (time: number): number => timeOf(dayOf(new Date(time)));
const monthStart = (time: number, ahead = 0): number =>
  timeOf(addMonths(`${dayOf(new Date(time)).slice(0, 7)}-01`, ahead));

/** The fewest roll-up rows that cover a window: whole months, then days, then hours. */
function spansOf({ from, until }: Window): [Grain, number, number][] {
  const [firstDay, lastDay] = [dayStart(from - 1) + dayMs, dayStart(until)];
  if (firstDay >= lastDay) return [['hour', from, until]];
  const firstMonth = Math.min(monthStart(firstDay - 1, 1), lastDay);
  const lastMonth = Math.max(monthStart(lastDay), firstMonth);
  return [
    ['hour', from, firstDay],
    ['day', firstDay, firstMonth],
    ['month', firstMonth, lastMonth],
    ['day', lastMonth, lastDay],
    ['hour', lastDay, until],
  ];
}

/** Sums the orders of any number of windows, which may overlap, in one query. */
export async function sumWindows(
  { db, viewer }: Reader,
  question: UsageFilters & { by: ReportPart },
  windows: readonly Window[],
): Promise<WindowSums> {
  const spans = [...new Map(windows.map((window) => [idOf(window), window]))].flatMap(
    ([id, window]) =>
      spansOf(window)
        .filter(([, from, until]) => from < until)
        .map(([grain, from, until]) => ({
          id,
          grain,
          since: formatDateTime(new Date(from)),
          until: formatDateTime(new Date(until)),
        })),
  );
  const inSpan = sql<boolean>`usage.grain = span.grain and usage.starts_at >= span.since and usage.starts_at < span.until`;
  const { rows } = await sql<Measures & { id: string; key: string }>`
    select span.id, sums.*
    from json_to_recordset(${JSON.stringify(spans)}::text::json)
      as span (id text, grain text, since timestamp, until timestamp),
    lateral (
      select ${groupKey('usage', question.by)} as key, ${measuresOfRollup}
      ${usageRows(viewer.scope, question, inSpan)} group by 1 having sum(usage.orders) > 0
    ) sums`.execute(db);

  const sums = new Map<string, Map<string, Measures>>();
  for (const row of rows) {
    const groups = sums.get(row.id) ?? new Map<string, Measures>();
    const sum = groups.get(row.key) ?? { ...noMeasures };
    addMeasures(sum, row);
    sums.set(row.id, groups.set(row.key, sum));
  }
  const groupsIn = (window: Window) => sums.get(idOf(window)) ?? new Map<string, Measures>();
  return {
    keysIn: (window) => [...groupsIn(window).keys()],
    of: (window, key) =>
      key === undefined
        ? sumMeasures([...groupsIn(window).values()])
        : (groupsIn(window).get(key) ?? noMeasures),
  };
}
