import type { OutputOf, ParsedInputOf } from '@evcs/contract/endpoint';
import type { getLoad } from '@evcs/contract/load';
import { formatKwh } from '@evcs/domain/energy';
import { dayMs, hourMs, periodDays, periodKeysBetween } from '@evcs/domain/time';
import { clamp, sumBy } from 'es-toolkit/math';
import { sql } from 'kysely';
import { type Calendar, isWeekend } from '../../platform/calendar.ts';
import { readCalendar } from '../policy/index.ts';
import type { StatsContext } from './context.ts';
import { isRecorded, readCoverage } from './periods/coverage.ts';
import { type Range, recentRange } from './periods/range.ts';
import { windowOfDays } from './periods/windows.ts';
import { hourColumns } from './rollups/rollups.ts';
import {
  chooseRollup,
  entriesOfOrders,
  matchUsage,
  type UsageFilters,
  wallClock,
} from './rollups/select-rollup.ts';
import { dayWithin } from '../../platform/db/conditions.ts';

export type Load = OutputOf<typeof getLoad>;

const maxDays = 1100;
const hoursOfDay = Array.from({ length: 24 }, (_, hour) => hour);

interface HourSum {
  hour: number;
  isWorking: boolean;
  wh: number;
}

/**
 * Whole months are read from their profiles, which know only weekdays and weekends. So the other
 * days are added, and holidays and make-up days are moved to the other kind of day.
 */
async function sumHours(
  { db, viewer: { scope } }: StatsContext,
  filters: UsageFilters,
  { from, to }: Range,
  { isWorkingDay }: Calendar,
): Promise<HourSum[]> {
  const days = periodKeysBetween('day', from, to);
  const table = chooseRollup(scope, filters, { isHourly: true, isByHour: true });
  if (table === 'bookedOrders') {
    const window = windowOfDays({ from, to });
    const { rows } = await sql<HourSum>`
      select date_part('hour', starts_at) as hour, starts_at::date = any(${days.filter(isWorkingDay)}::date[]) as is_working, sum(spread_wh) as wh
      from ${entriesOfOrders(scope, filters, [window])}
      where starts_at >= ${wallClock(window.from)} and starts_at < ${wallClock(window.until)} group by 1, 2`.execute(
      db,
    );
    return rows;
  }

  const months = periodKeysBetween('month', from, to).filter(
    (month) => periodDays(month).from >= from && periodDays(month).to <= to,
  );
  const reads = [
    ...months.flatMap((month) => [
      { grain: 'profile', day: `${month}-01`, working: true, sign: 1 },
      { grain: 'profile', day: `${month}-02`, working: false, sign: 1 },
    ]),
    ...days.flatMap((day) => {
      const read = { grain: 'day', day, working: isWorkingDay(day), sign: 1 };
      if (!months.includes(day.slice(0, 7))) return [read];
      return read.working === isWeekend(day)
        ? [read, { ...read, working: !read.working, sign: -1 }]
        : [];
    }),
  ];
  const sums = hourColumns.map((name) => sql`sum(${sql.ref(name)})::float8`);
  const { rows } = await sql<{ isWorking: boolean; sign: number; hours: number[] | null }>`
    select working as is_working, sign, (
      select array[${sql.join(sums)}] from load_usage usage
      where usage.grain = read.grain and starts_at = any(days) and ${matchUsage(scope, filters)} having count(*) > 0) as hours
    from (
      select grain, working, sign, array_agg(day) as days
      from json_to_recordset(${JSON.stringify(reads)}::text::json) as read (grain text, day timestamp, working boolean, sign integer)
      group by 1, 2, 3
    ) read`.execute(db);
  return rows.flatMap(({ isWorking, sign, hours }) =>
    (hours ?? []).map((wh, hour) => ({ hour, isWorking, wh: sign * wh })),
  );
}

/** The energy drawn on each day. */
async function sumDays(
  { db, viewer: { scope } }: StatsContext,
  filters: UsageFilters,
  range: Range,
): Promise<Map<string, number>> {
  const table = chooseRollup(scope, filters);
  const { rows } = await sql<{ day: string; wh: number }>`
    select starts_at::date as day, sum(spread_wh) as wh from ${sql.table(table === 'cityUsage' ? 'loadUsage' : table)} usage
    where grain = 'day' and ${dayWithin('startsAt', range)} and ${matchUsage(scope, filters)} group by starts_at`.execute(
    db,
  );
  return new Map(rows.map(({ day, wh }) => [day, wh]));
}

const loadOf = (wh: number, hours: number) =>
  hours > 0
    ? { energyKwh: formatKwh(wh), meanKw: Math.round(wh / hours) / 1000 }
    : { energyKwh: null, meanKw: null };

export async function readLoad(
  context: StatsContext,
  question: ParsedInputOf<typeof getLoad>,
): Promise<Load> {
  const { db, viewer } = context;
  const now = context.now();
  const range = recentRange(question, 30, now, maxDays);
  const coverage = await readCoverage(db, now, viewer.scope, question);
  const calendar = await readCalendar(db);
  const { isWorkingDay, holidayOn } = calendar;
  const drawn = await sumDays(context, question, range);
  const days = periodKeysBetween('day', range.from, range.to).map((day) => {
    const window = windowOfDays({ from: day, to: day });
    const wh = drawn.get(day) ?? 0;
    const isCovered = wh > 0 || isRecorded(window, coverage.all, coverage.now);
    // Today counts with the hours that have begun.
    const hours = isCovered
      ? clamp(Math.ceil((coverage.now - window.from) / hourMs), wh > 0 ? 1 : 0, dayMs / hourMs)
      : 0;
    return { day, isWorking: isWorkingDay(day), wh, hours };
  });
  const sums = await sumHours(context, question, range, calendar);

  function byKindOfDay(hours: readonly number[]) {
    const of = (kinds: boolean[]) =>
      loadOf(
        sumBy(sums, ({ hour, isWorking, wh }) =>
          hours.includes(hour) && kinds.includes(isWorking) ? wh : 0,
        ),
        sumBy(days, (day) =>
          kinds.includes(day.isWorking) ? hours.filter((hour) => hour < day.hours).length : 0,
        ),
      );
    return { ...of([true, false]), workingDays: of([true]), otherDays: of([false]) };
  }

  return {
    items: hoursOfDay.map((hour) => ({ hour, ...byKindOfDay([hour]) })),
    totals: byKindOfDay(hoursOfDay),
    days: days.map(({ day, isWorking, wh, hours }) => ({
      day,
      isWorkingDay: isWorking,
      holiday: holidayOn(day)?.[viewer.language] ?? null,
      ...loadOf(wh, hours),
    })),
  };
}
