import type { Figures } from '@evcs/contract/stats';
import { hourMs } from '@evcs/domain/time';
import type { StatsContext } from './context.ts';
import { figuresOf, type GroupSums, instantsOf } from './figures.ts';
import type { Grouping } from './groups.ts';
import { type Measure, measuresFor, noMeasures } from './measures.ts';
import { type Coverage, groupCoverage, readCoverage } from './periods/coverage.ts';
import type { Range } from './periods/range.ts';
import { alone, type Comparison, windowsOf } from './periods/windows.ts';
import { queryUsage } from './query-usage.ts';
import type { UsageFilters } from './rollups/select-rollup.ts';
import { findGroupsWithAssets, sumAssets } from './sum-assets.ts';
import { noAssets, type Timeline } from './timeline.ts';

interface FiguresQuery {
  coverage: Coverage;
  range: Comparison;
  periods?: Comparison[];
  measures?: readonly Measure[];
  /** Leaves the assets at nothing, for figures that need only the orders. */
  skipsAssets?: boolean;
  /** With `skipsAssets`, a group without orders is not found. */
  onlyUsed?: boolean;
}

export interface FiguresResult {
  all: GroupSums;
  /** `found` has the keys of the groups that had orders or assets in the range. `sumsOf` answers for any key. */
  groupsOf: (by: Grouping) => Promise<{ found: string[]; sumsOf: (key: string) => GroupSums }>;
}

/**
 * Sums orders and assets, in total and for each grouping in `parts`. `figuresOf` then gives their figures for
 * the range and for any of the periods.
 */
export async function queryFigures(
  context: Pick<StatsContext, 'db' | 'viewer'>,
  filters: UsageFilters & Range,
  parts: readonly [Grouping, ...Grouping[]],
  {
    coverage,
    range,
    periods = [],
    measures = measuresFor.figures,
    skipsAssets,
    onlyUsed,
  }: FiguresQuery,
): Promise<FiguresResult> {
  const { db, viewer } = context;
  const { now } = coverage;
  const comparisons = [range, ...periods];
  const instants = comparisons.flatMap((comparison) => instantsOf(comparison, now));
  const assets = skipsAssets
    ? undefined
    : await sumAssets(context, filters, parts, instants, coverage);
  const usage = await queryUsage(db, {
    scope: viewer.scope,
    filters,
    range: filters,
    groupBy: parts,
    extraWindows: windowsOf(comparisons),
    isByHour: periods.some(({ whole }) => whole.until - whole.from === hourMs),
    measures,
    now: new Date(now),
  });

  function hasAssets(built: Timeline): boolean {
    const start = built(Math.min(range.whole.from, now));
    const end = built(Math.min(range.whole.until, now));
    const added = end.addedStations + end.addedPiles - start.addedStations - start.addedPiles;
    return start.stations + start.piles + end.stations + added > 0;
  }

  return {
    all: { built: assets?.all ?? noAssets, usage: usage.total, covered: coverage.all },
    async groupsOf(by) {
      const timelines = assets?.groups(by) ?? new Map<string, Timeline>();
      const standing =
        assets || onlyUsed
          ? [...timelines].filter(([, built]) => hasAssets(built)).map(([key]) => key)
          : await findGroupsWithAssets(context, filters, by, {
              from: Math.min(range.whole.from, now),
              until: Math.min(range.whole.until, now),
            });
      const found = [...new Set([...usage.groups(by).keys(), ...standing])];
      const coveredOf = await groupCoverage(db, coverage, by, found);
      const sumsOf = (key: string): GroupSums => ({
        built: timelines.get(key) ?? noAssets,
        usage: (window) => usage.groups(by, window).get(key) ?? noMeasures,
        covered: coveredOf(key),
      });
      return { found, sumsOf };
    },
  };
}

/** One range's figures for one record's page, without changes. */
export async function readRangeFigures(
  context: Pick<StatsContext, 'db' | 'viewer'>,
  filters: UsageFilters & Range,
  now: Date,
): Promise<Figures> {
  const coverage = await readCoverage(context.db, now, context.viewer.scope, filters);
  const range = alone(filters);
  const { all } = await queryFigures(context, filters, ['operator'], { coverage, range });
  return figuresOf(all, range, coverage.now);
}
