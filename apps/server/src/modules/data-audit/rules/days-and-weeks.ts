/** The rules that doubt a station's days or weeks. They read the statistics' sums, and so agree with the statistics. */
import { addDays, daysBetween, periodKeysBetween, weekdayOf } from '@evcs/domain/time';
import { median, range } from 'es-toolkit/math';
import { sql } from 'kysely';
import { isAnyOf } from '../../../platform/db/bulk.ts';
import {
  anyOf,
  type Batch,
  byStation,
  daysOfMonth,
  type Doubt,
  endedOn,
  hundredths,
  readOrders,
  type Rule,
} from './rule.ts';

const dailySums = ({ stationIds }: Pick<Batch, 'stationIds'>, from: string, to: string) =>
  sql`station_usage where ${isAnyOf('stationId', stationIds)} and grain = 'day'
    and starts_at >= ${from}::date and starts_at <= ${to}::date`;

/** Joins sorted days into unbroken stretches. */
export function runsOf(days: string[]): { from: string; to: string }[] {
  const runs: { from: string; to: string }[] = [];
  for (const day of days) {
    const open = runs.at(-1);
    if (open && addDays(open.to, 1) === day) open.to = day;
    else runs.push({ from: day, to: day });
  }
  return runs;
}

export const utilisation: Rule = async (db, batch) => {
  const { utilisationPercent, utilisationDays } = batch.policy;
  const { first, last } = daysOfMonth(batch.month);
  // A run may begin in the month before or end in the next. Each month's finding has the orders of its own days.
  const from = addDays(first, 1 - utilisationDays);
  const [latest, yesterday] = [addDays(last, utilisationDays - 1), addDays(batch.today, -1)];
  const to = latest < yesterday ? latest : yesterday;
  const bound = hundredths(utilisationPercent);
  // A day over the bound is over it for one connector too, which rules most stations out cheaply.
  const { rows } = await sql<{
    stationId: number;
    day: string;
    seconds: number;
    connectors: number;
  }>`
    with days as materialized (
      select station_id, starts_at::date as day, sum(connector_seconds)::bigint as seconds
      from ${dailySums(batch, from, to)} group by 1, 2
    ), busy as (
      select station_id from days where seconds * 10000 > ${bound * 86_400}::bigint
      group by 1 having count(*) >= ${utilisationDays}
    ), serving as materialized (
      select station_id, since, until, count(*) as connectors from connector_service
      where station_id = any(array(select station_id from busy)) group by 1, 2, 3
    )
    select station_id, day, seconds, sum(connectors)::integer as connectors
    from days join serving using (station_id) where since <= day and until > day
    group by 1, 2, 3 order by day`.execute(db);

  const doubts: Doubt[] = [];
  for (const [stationId, days] of byStation(rows)) {
    const over = days.filter((each) => each.seconds * 10_000 > bound * 86_400 * each.connectors);
    const runs = runsOf(over.map(({ day }) => day)).filter(
      (run) =>
        daysBetween(run.from, run.to) + 1 >= utilisationDays && run.to >= first && run.from <= last,
    );
    if (runs.length === 0) continue;
    const during = anyOf(runs.map((run) => endedOn(run.from, run.to)));
    doubts.push({
      stationId,
      evidence: {
        rule: 'utilisation',
        overPercent: utilisationPercent,
        leastDays: utilisationDays,
        days: days.map(({ day, seconds, connectors }) => ({ day, seconds, connectors })),
        runs,
      },
      evidenceMarks: runs
        .flatMap((run) => periodKeysBetween('day', run.from, run.to))
        .filter((day) => day.startsWith(batch.month)),
      orders: await readOrders(db, stationId, sql`${endedOn(first, last)} and (${during})`),
    });
  }
  return doubts;
};

/** A week runs from Monday to Sunday, belongs to the month of its Sunday, and is judged once it is over. */
export function judgedMondays(
  month: string,
  { calendar, today }: Pick<Batch, 'calendar' | 'today'>,
): string[] {
  const { first, last } = daysOfMonth(month);
  return periodKeysBetween('day', first, last)
    .filter((day) => weekdayOf(day) === 7 && day < today)
    .map((sunday) => addDays(sunday, -6))
    .filter((monday) =>
      range(7).every((day) => calendar.kindOf(addDays(monday, day)) !== 'holiday'),
    );
}

export const energyLeap: Rule = async (db, batch) => {
  const { leapFactor, leapWeeks, leapKwh } = batch.policy;
  const mondays = judgedMondays(batch.month, batch);
  const [earliest, latest] = [mondays[0], mondays.at(-1)];
  if (!earliest || !latest) return [];
  const from = addDays(earliest, -7 * leapWeeks);
  const { rows } = await sql<{ stationId: number; week: number; wh: number }>`
    select station_id, (starts_at::date - ${from}::date) / 7 as week, sum(energy_wh)::bigint as wh
    from ${dailySums(batch, from, addDays(latest, 6))} group by 1, 2`.execute(db);
  const allMondays = range(daysBetween(from, latest) / 7 + 1).map((week) =>
    addDays(from, 7 * week),
  );

  const doubts: Doubt[] = [];
  for (const [stationId, own] of byStation(rows)) {
    const weeks = allMondays.map((monday, index) => ({
      monday,
      wh: own.find(({ week }) => week === index)?.wh ?? 0,
    }));
    const leaps = weeks.flatMap((week, index) => {
      if (!mondays.includes(week.monday) || week.wh <= leapKwh * 1000) return [];
      const before = weeks.slice(index - leapWeeks, index).map(({ wh }) => wh);
      const medianWh = median(before);
      const isLeap =
        before.every((wh) => wh > 0) && week.wh * 100 > hundredths(leapFactor) * medianWh;
      return isLeap ? [{ ...week, medianWh }] : [];
    });
    if (leaps.length === 0) continue;
    doubts.push({
      stationId,
      evidence: {
        rule: 'energyLeap',
        factor: leapFactor,
        overKwh: leapKwh,
        medianWeeks: leapWeeks,
        weeks,
        leaps,
      },
      evidenceMarks: leaps.map(({ monday }) => monday),
      orders: await readOrders(
        db,
        stationId,
        anyOf(leaps.map(({ monday }) => endedOn(monday, addDays(monday, 6)))),
      ),
    });
  }
  return doubts;
};
