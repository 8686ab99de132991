import type { OutputOf, ParsedInputOf } from '@evcs/contract/endpoint';
import type { getBusiestStations, getStats } from '@evcs/contract/stats';
import { formatKwh } from '@evcs/domain/energy';
import { sql } from 'kysely';
import type { StatsContext } from './context.ts';
import { nameGroups } from './groups.ts';
import { noMeasures, presentUsage, unknownUsage } from './measures.ts';
import { isRecorded, readCoverage } from './periods/coverage.ts';
import { rangeOfStats, recentRange } from './periods/range.ts';
import { windowOfDays } from './periods/windows.ts';
import { queryUsage } from './query-usage.ts';
import { ofAnyOperator, usageRows } from './rollups/select-rollup.ts';

export type Question = ParsedInputOf<typeof getStats>;

export async function readStats(
  { db, viewer, province, now }: StatsContext,
  question: Question,
): Promise<OutputOf<typeof getStats>> {
  const { by, period } = question;
  const range = await rangeOfStats(db, question, now());
  const usage = await queryUsage(db, {
    scope: viewer.scope,
    filters: question,
    range,
    groupBy: [by],
    period,
    now: now(),
  });
  const items = usage.periods.flatMap((window) =>
    [...usage.groups(by, window)]
      .toSorted(([a], [b]) => (a < b ? -1 : 1))
      .map(([key, sum]) => ({ period: window.key, key, sum })),
  );
  const found = new Set(items.map(({ key }) => key));
  const names = await nameGroups(db, viewer, province, question, [...found]);
  const coverage = await readCoverage(db, now());
  return {
    items: items.map(({ sum, ...item }) => ({
      ...item,
      name: names.get(item.key) ?? item.key,
      ...presentUsage(sum),
    })),
    trend: usage.periods.map((window) => {
      const sum = usage.total(window);
      const isKnown = sum.orders > 0 || isRecorded(window, coverage);
      return { period: window.key, ...(isKnown ? presentUsage(sum) : unknownUsage) };
    }),
    groups: [...names]
      .map(([key, name]) => ({ key, name, sum: usage.groups(by).get(key) ?? noMeasures }))
      .toSorted((a, b) => b.sum.energyWh - a.sum.energyWh)
      .map(({ key, name, sum }) => ({ key, name, ...presentUsage(sum) })),
    totals: presentUsage(usage.total()),
  };
}

export async function readBusiestStations(
  { db, viewer, now }: StatsContext,
  filters: ParsedInputOf<typeof getBusiestStations>,
): Promise<OutputOf<typeof getBusiestStations>> {
  const usage = usageRows({
    scope: viewer.scope,
    filters,
    window: windowOfDays(recentRange(filters, 30, now())),
    by: 'station',
    measures: ['energyWh', 'energyOrders'],
    where: ofAnyOperator,
    now: now(),
  });
  const { rows } = await sql<{ id: string; name: string; energyWh: number }>`
    select stations.id::text, stations.name, energy_wh from (
      select station_id, sum(energy_wh) as energy_wh from ${usage} where station_id is not null
      group by 1 having sum(energy_orders) > 0 order by 2 desc, 1 limit 100
    ) busiest join stations on stations.id = station_id order by 3 desc, stations.id`.execute(db);
  return rows.map(({ id, name, energyWh }) => ({ id, name, energyKwh: formatKwh(energyWh) }));
}
