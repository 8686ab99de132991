import type { OutputOf, ParsedInputOf } from '@evcs/contract/endpoint';
import type { getPrices, Prices } from '@evcs/contract/prices';
import { bandLabels, bands } from '@evcs/domain/bands';
import { formatKwh } from '@evcs/domain/energy';
import { formatPrice, proRata } from '@evcs/domain/money';
import { sql } from 'kysely';
import type { StatsContext } from './context.ts';
import { bandWhOf, ratioOf } from './figures.ts';
import { type Grouping, nameGroups } from './groups.ts';
import { type Measures, measuresFor, noMeasures, presentUsage } from './measures.ts';
import { readCoverage } from './periods/coverage.ts';
import { type Range, rangeOfStats } from './periods/range.ts';
import { windowOfDays } from './periods/windows.ts';
import { queryUsage, type UsageQuery } from './query-usage.ts';
import { rankGroups } from './ranking.ts';
import { ofAnyOperator, type UsageFilters, usageRows } from './rollups/select-rollup.ts';

export type PriceQuestion = ParsedInputOf<typeof getPrices>;
export type PriceAnswer = OutputOf<typeof getPrices>;

/** In 1/10,000 yuan a kWh. */
const priceOf = (fen: number, wh: number): number =>
  Math.sign(fen) * proRata(Math.abs(fen), 100_000, wh);

export function presentPrices(sum: Measures): Prices {
  const price = (fen: number, wh: number) => (wh > 0 ? formatPrice(priceOf(fen, wh)) : null);
  return {
    orders: sum.orders,
    energyKwh: sum.orders > 0 ? presentUsage(sum).energyKwh : null,
    electricityPrice: price(sum.pricedElectricityFen, sum.pricedElectricityWh),
    servicePrice: price(sum.pricedServiceFen, sum.pricedServiceWh),
    totalPrice: price(sum.pricedTotalFen, sum.pricedTotalWh),
    electricityShare: ratioOf(sum.electricityOrders, sum.orders),
    serviceShare: ratioOf(sum.serviceOrders, sum.orders),
    totalShare: ratioOf(sum.totalOrders, sum.orders),
    valleyShare: ratioOf(sum.valleyWh, bandWhOf(sum)),
    bandShare: ratioOf(Math.min(bandWhOf(sum), sum.energyWh), sum.energyWh),
  };
}

/** A few charges say little of a station's price. */
const leastWh = 100_000;
const maxOutliers = 20;
const maxSteps = 40;

/** The spread of the stations' total prices, and the stations that lie far outside it. */
async function readSpread(
  { db, viewer, province, now }: StatsContext,
  filters: UsageFilters & Range,
): Promise<Pick<PriceAnswer, 'spread' | 'outliers'>> {
  const usage = usageRows({
    scope: viewer.scope,
    filters,
    window: windowOfDays(filters),
    by: 'station',
    measures: ['pricedTotalFen', 'pricedTotalWh'],
    where: ofAnyOperator,
    now: now(),
  });
  const { rows } = await sql<{ key: string; fen: number; wh: number }>`
    select station_id::text as key, sum(priced_total_fen) as fen, sum(priced_total_wh) as wh from ${usage}
    where station_id is not null group by station_id having sum(priced_total_wh) >= ${leastWh} order by station_id`.execute(
    db,
  );
  const stations = rows
    .map((row) => ({ ...row, price: priceOf(row.fen, row.wh) }))
    .toSorted((a, b) => a.price - b.price);
  if (stations.length === 0) return { spread: null, outliers: [] };

  const quantile = (share: number) => {
    const at = (stations.length - 1) * share;
    const [below = 0, above = 0] = [Math.floor(at), Math.ceil(at)].map(
      (index) => stations[index]?.price,
    );
    return Math.round(below + (above - below) * (at % 1));
  };
  const [lowest, lower, median, upper, highest] = [
    quantile(0),
    quantile(0.25),
    quantile(0.5),
    quantile(0.75),
    quantile(1),
  ];
  // Where most stations charge alike, the quartiles alone would make every small difference an outlier.
  const margin = Math.max(1.5 * (upper - lower), 0.25 * median);
  const far = stations
    .filter(({ price }) => median > 0 && (price > upper + margin || price < lower - margin))
    .toSorted((a, b) => Math.abs(b.price - median) - Math.abs(a.price - median))
    .slice(0, maxOutliers);
  const names = await nameGroups(
    db,
    viewer,
    province,
    { by: 'station' },
    far.map(({ key }) => key),
  );

  const step = 1000 * Math.max(1, Math.ceil((highest - lowest) / maxSteps / 1000));
  const inSteps = Map.groupBy(stations, ({ price }) => Math.floor(price / step));
  const first = Math.floor(lowest / step);
  return {
    spread: {
      stations: stations.length,
      lowest: formatPrice(lowest),
      lowerQuartile: formatPrice(lower),
      median: formatPrice(median),
      upperQuartile: formatPrice(upper),
      highest: formatPrice(highest),
      steps: Array.from({ length: Math.floor(highest / step) - first + 1 }, (_, at) => ({
        from: formatPrice((first + at) * step),
        stations: inSteps.get(first + at)?.length ?? 0,
      })),
    },
    outliers: far.map(({ key, price, wh }) => ({
      key,
      name: key,
      ...names.find((named) => named.key === key),
      totalPrice: formatPrice(price),
      energyKwh: formatKwh(wh),
      onMedian: ratioOf(price - median, median) ?? 0,
    })),
  };
}

export async function readPrices(
  context: StatsContext,
  question: PriceQuestion,
  allPages = false,
): Promise<PriceAnswer> {
  const { db, viewer } = context;
  const { by, period } = question;
  const now = context.now();
  const range = await rangeOfStats(db, question, now);
  const filters = { ...question, ...range };
  const sum = (query: Partial<UsageQuery>) =>
    queryUsage(db, {
      scope: viewer.scope,
      filters,
      range,
      now,
      measures: measuresFor.prices,
      ...query,
    });

  const overall = await sum({ period });
  const trend = overall.periods.map((window) => ({
    period: window.key,
    ...presentPrices(overall.total(window)),
  }));
  const byBand = (await sum({ groupBy: ['band'] })).groups('band');
  const ofBands = bands
    .filter((band) => byBand.has(band))
    .map((key) => ({
      key,
      name: bandLabels[key][viewer.language],
      ...presentPrices(byBand.get(key) ?? noMeasures),
    }));

  async function readGroups(grouping: Grouping) {
    const coverage = await readCoverage(db, now, viewer.scope, question);
    const { groups, total, only } = await rankGroups(
      context,
      { ...filters, by: grouping },
      coverage,
      { onlyUsed: true, allPages },
    );
    const sums = (await sum({ groupBy: [grouping], filters: { ...filters, only } })).groups(
      grouping,
    );
    return {
      total,
      items: groups.map((group) => ({
        ...group,
        ...presentPrices(sums.get(group.key) ?? noMeasures),
      })),
    };
  }
  const ofPeriods = trend
    .filter(({ orders }) => orders > 0)
    .map(({ period: key, ...prices }) => ({ key, name: key, ...prices }));
  const listed = by === 'band' ? ofBands : ofPeriods;

  return {
    ...(by === 'band' || by === 'period'
      ? { items: listed, total: listed.length }
      : await readGroups(by)),
    totals: presentPrices(overall.total()),
    trend,
    bands: ofBands,
    ...(await readSpread(context, filters)),
  };
}
