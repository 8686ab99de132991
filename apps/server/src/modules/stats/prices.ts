import type { OutputOf, ParsedInputOf } from '@evcs/contract/endpoint';
import type { getPrices, Prices } from '@evcs/contract/prices';
import { bandLabels, bands } from '@evcs/domain/bands';
import { formatPrice, proRata } from '@evcs/domain/money';
import type { StatsContext } from './context.ts';
import { bandWhOf, ratioOf } from './figures.ts';
import { type Grouping } from './groups.ts';
import { type Measures, measuresFor, noMeasures, presentUsage } from './measures.ts';
import { readCoverage } from './periods/coverage.ts';
import { rangeOfStats } from './periods/range.ts';
import { queryUsage, type UsageQuery } from './query-usage.ts';
import { rankGroups } from './ranking.ts';

export type PriceQuestion = ParsedInputOf<typeof getPrices>;
export type PriceAnswer = OutputOf<typeof getPrices>;

/** In 1/10,000 yuan a kWh. */
export const priceOf = (fen: number, wh: number): number =>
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
  };
}
