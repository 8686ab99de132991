import type { OutputOf } from '@evcs/contract/endpoint';
import type { getAnalysis, LikeForLike } from '@evcs/contract/stats';
import type { StatsContext } from './context.ts';
import { changeOf, formulas } from './figures.ts';
import { nameGroups } from './groups.ts';
import { sumMeasures } from './measures.ts';
import { type Coverage, dataUpTo, uncovered } from './periods/coverage.ts';
import type { Range } from './periods/range.ts';
import { type Comparison, type Window, windowsOf } from './periods/windows.ts';
import { queryUsage } from './query-usage.ts';
import type { UsageFilters } from './rollups/select-rollup.ts';
import { noAssets } from './timeline.ts';

const compared = ['orders', 'energyKwh', 'totalAmount'] as const;

/** Says how much of a range's changes is due to who reported, and not to charging. */
export async function compareOperators(
  { db, viewer, province }: StatsContext,
  filters: UsageFilters & Range,
  range: Comparison,
  { operators, all, now }: Coverage,
): Promise<Pick<OutputOf<typeof getAnalysis>, 'likeForLike' | 'lateOperators'>> {
  const usage = await queryUsage(db, {
    scope: viewer.scope,
    filters,
    range: filters,
    groupBy: ['operator'],
    extraWindows: windowsOf([range]),
    measures: compared.flatMap((name) => formulas[name].measures),
    now: new Date(now),
  });
  const { whole, elapsed, previous, yearBefore } = range;
  const ordersOf = (key: string, window?: Window) =>
    (window && usage.groups('operator', window).get(key)?.orders) ?? 0;
  const active = [...operators.keys()].filter((key) =>
    [whole, previous, yearBefore].some((window) => ordersOf(key, window) > 0),
  );
  const named = await nameGroups(db, viewer, province, { by: 'operator' }, active);
  const coveredOf = (key: string) => operators.get(key) ?? uncovered;

  function against(base: Window | undefined): LikeForLike['onPrevious'] {
    if (!base || base.from < all.from) return null;
    const joined = named.filter(
      ({ key }) => coveredOf(key).from > base.from && ordersOf(key, elapsed) > 0,
    );
    const fellSilent = named.filter(
      (one) =>
        !joined.includes(one) &&
        ordersOf(one.key, base) > 0 &&
        (ordersOf(one.key, elapsed) === 0 || dataUpTo(elapsed, coveredOf(one.key), now) !== null),
    );
    const leftOut = new Set([...joined, ...fellSilent].map(({ key }) => key));
    if (leftOut.size === 0) return null;
    const change = (name: (typeof compared)[number]) => {
      const valueIn = (window: Window) => {
        const sums = [...usage.groups('operator', window)].flatMap(([key, sum]) =>
          leftOut.has(key) ? [] : sum,
        );
        return formulas[name].value(sumMeasures(sums), noAssets(0), noAssets(0));
      };
      return changeOf(valueIn(elapsed), valueIn(base));
    };
    return {
      orders: change('orders'),
      energyKwh: change('energyKwh'),
      totalAmount: change('totalAmount'),
      joined,
      fellSilent,
    };
  }

  return {
    likeForLike: { onPrevious: against(previous), onYearBefore: against(yearBefore) },
    lateOperators: named.flatMap((one) => {
      const day = dataUpTo(whole, coveredOf(one.key), now);
      return day && ordersOf(one.key, whole) + ordersOf(one.key, previous) > 0
        ? { ...one, dataUpTo: day }
        : [];
    }),
  };
}
