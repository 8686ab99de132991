import type { OutputOf, ParsedInputOf } from '@evcs/contract/endpoint';
import type { getBusiestStations, getStats } from '@evcs/contract/stats';
import type { RangeUsage } from '@evcs/contract/usage';
import { formatKwh } from '@evcs/domain/energy';
import type { Scope } from '@evcs/domain/scope';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/db.ts';
import type { StatsContext } from './context.ts';
import { type Grouping, isPaged, nameGroups } from './groups.ts';
import {
  isUsed,
  measuresFor,
  noMeasures,
  presentRangeUsage,
  presentUsage,
  unknownUsage,
} from './measures.ts';
import { coverOf, groupCoverage, isRecorded, readCoverage } from './periods/coverage.ts';
import { type Range, rangeOfStats, recentRange } from './periods/range.ts';
import { windowOfDays } from './periods/windows.ts';
import { queryUsage } from './query-usage.ts';
import { rankGroups, type Ranking } from './ranking.ts';
import { ofAnyOperator, type UsageFilters, usageRows } from './rollups/select-rollup.ts';

export type Question = Omit<ParsedInputOf<typeof getStats>, 'page'> & Ranking;

export async function readStats(
  context: StatsContext,
  question: Question,
): Promise<OutputOf<typeof getStats>> {
  const { db, viewer, province } = context;
  const { by, period, sort, pageSize } = question;
  const now = context.now();
  const range = await rangeOfStats(db, question, now);
  const coverage = await readCoverage(db, now, viewer.scope, question);
  const sumBy = (groupBy: Grouping[], only?: UsageFilters['only']) =>
    queryUsage(db, {
      scope: viewer.scope,
      filters: { ...question, only },
      range,
      groupBy,
      period,
      measures: measuresFor.usage,
      now,
    });

  // The usual question is answered from one sum of the orders, which also gives the groups' order.
  const isRanked = isPaged(by) || sort !== undefined || pageSize !== undefined;
  const ranked = isRanked
    ? await rankGroups(context, { ...question, ...range }, coverage)
    : undefined;
  const usage = await sumBy([by], ranked?.only);
  const overall = ranked?.only ? await sumBy([]) : usage;
  const sumOf = (key: string) => usage.groups(by).get(key) ?? noMeasures;
  const groups =
    ranked?.groups ??
    (await nameGroups(db, viewer, province, question, [...usage.groups(by).keys()])).toSorted(
      (a, b) => sumOf(b.key).energyWh - sumOf(a.key).energyWh,
    );
  const coveredOf = await groupCoverage(
    db,
    coverage,
    by,
    groups.map(({ key }) => key),
  );
  const whole = windowOfDays(range);
  const byKey = groups.toSorted((a, b) => (a.key < b.key ? -1 : 1));

  return {
    items: usage.periods.flatMap((window) =>
      byKey.flatMap(({ key, name }) => {
        const sum = usage.groups(by, window).get(key);
        return sum?.orders ? { period: window.key, key, name, ...presentUsage(sum) } : [];
      }),
    ),
    trend: overall.periods.map((window) => {
      const sum = overall.total(window);
      const isKnown = isUsed(sum) || isRecorded(window, coverage.all, coverage.now);
      return { period: window.key, ...(isKnown ? presentUsage(sum) : unknownUsage) };
    }),
    groups: groups.map((group) => ({
      ...group,
      ...presentRangeUsage(sumOf(group.key), coverOf(whole, coveredOf(group.key), coverage.now)),
    })),
    total: ranked?.total ?? groups.length,
    totals: presentRangeUsage(overall.total(), coverOf(whole, coverage.all, coverage.now)),
  };
}

/** The sums of one range, and whether the records cover it. */
export async function readRangeUsage(
  db: Db,
  scope: Scope,
  filters: UsageFilters & Range,
  now: Date,
): Promise<RangeUsage> {
  const { all } = await readCoverage(db, now, scope, filters);
  const usage = await queryUsage(db, { scope, filters, range: filters, now });
  return presentRangeUsage(usage.total(), coverOf(windowOfDays(filters), all, now.getTime()));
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
