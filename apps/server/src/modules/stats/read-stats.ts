import type { OutputOf, ParsedInputOf } from '@evcs/contract/endpoint';
import type { getBusiestStations, getStats } from '@evcs/contract/stats';
import { formatKwh } from '@evcs/domain/energy';
import { dayOf, type Period, periodKeysBetween } from '@evcs/domain/time';
import { sql } from 'kysely';
import { allOf, inScope } from '../../platform/db/conditions.ts';
import { groupKey, nameGroups } from './groups.ts';
import { measuresOfRollup, presentUsage, sumMeasures, unknownUsage } from './measures.ts';
import { isRecorded, readClock } from './periods/clock.ts';
import { rangeOfStats, recentRange } from './periods/range.ts';
import { spansOf } from './periods/spans.ts';
import { windowOfDays, windowOfPeriod } from './periods/windows.ts';
import type { Reader } from './reader.ts';
import type { Measures } from './tables.ts';
import { ofAnyOperator, span, usageRows } from './usage-rows.ts';

export type Question = ParsedInputOf<typeof getStats>;

const keyFormats: Record<Period, string> = {
  year: 'YYYY',
  month: 'YYYY-MM',
  week: 'IYYY-"W"IW',
  day: 'YYYY-MM-DD',
  hour: 'YYYY-MM-DD"T"HH24',
};

export async function readStats(
  { db, viewer, province, now }: Reader,
  question: Question,
): Promise<OutputOf<typeof getStats>> {
  const { by, period } = question;
  const { from, to } = await rangeOfStats(db, question, now());
  const { rows } = await sql<Measures & { period: string; key: string }>`
    select to_char(usage.starts_at, ${keyFormats[period]}) as period,
      ${groupKey('usage', by)} as key, ${measuresOfRollup}
    ${usageRows(viewer.scope, { ...question, from, to })}
    group by 1, 2 having sum(usage.orders) > 0 order by 1, 2`.execute(db);

  const byPeriod = Map.groupBy(rows, (row) => row.period);
  const byGroup = Map.groupBy(rows, (row) => row.key);
  const names = await nameGroups(db, viewer, province, question, [...byGroup.keys()]);
  const clock = await readClock(db, now());
  const range = windowOfDays({ from, to });
  const usageIn = (key: string) =>
    byPeriod.has(key) || isRecorded(windowOfPeriod(key, range), clock)
      ? presentUsage(sumMeasures(byPeriod.get(key) ?? []))
      : unknownUsage;
  return {
    items: rows.map((row) => ({
      period: row.period,
      key: row.key,
      name: names.get(row.key) ?? row.key,
      ...presentUsage(row),
    })),
    trend: periodKeysBetween(period, from, to).map((key) => ({
      period: key,
      ...usageIn(key),
    })),
    groups: [...names]
      .map(([key, name]) => ({ key, name, sum: sumMeasures(byGroup.get(key) ?? []) }))
      .toSorted((a, b) => b.sum.energyWh - a.sum.energyWh)
      .map(({ key, name, sum }) => ({ key, name, ...presentUsage(sum) })),
    totals: presentUsage(sumMeasures(rows)),
  };
}

export async function readBusiestStations(
  { db, viewer, now }: Reader,
  filters: ParsedInputOf<typeof getBusiestStations>,
): Promise<OutputOf<typeof getBusiestStations>> {
  const window = windowOfDays(recentRange(filters, 30, now()));
  const parts = spansOf(window, now().getTime(), 'day').map(
    ({ grain, from, until, sign }) => sql`
      select station_id, ${sql.lit(sign)} * energy_wh as energy_wh, ${sql.lit(sign)} * energy_orders as energy_orders
      from station_usage usage where station_id is not null and ${allOf(
        ofAnyOperator,
        inScope('usage', viewer.scope, filters),
        span(grain, dayOf(new Date(from)), dayOf(new Date(until))),
      )}`,
  );
  const { rows } = await sql<{ id: string; name: string; energyWh: number }>`
    select stations.id::text, stations.name, energy_wh from (
      select station_id, sum(energy_wh) as energy_wh from (${sql.join(parts, sql` union all `)}) spans
      group by 1 having sum(energy_orders) > 0 order by 2 desc, 1 limit 100
    ) busiest join stations on stations.id = station_id order by 3 desc, stations.id`.execute(db);
  return rows.map(({ id, name, energyWh }) => ({ id, name, energyKwh: formatKwh(energyWh) }));
}
