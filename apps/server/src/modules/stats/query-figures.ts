import type { ReportPart } from '@evcs/contract/reports';
import type { Figures } from '@evcs/contract/stats';
import type { StatsContext } from './context.ts';
import { figuresOf, instantsOf } from './figures.ts';
import { nameGroups } from './groups.ts';
import { noMeasures } from './measures.ts';
import type { Coverage } from './periods/coverage.ts';
import type { Range } from './periods/range.ts';
import { type Comparison, type Window, windowsOf } from './periods/windows.ts';
import { queryUsage } from './query-usage.ts';
import type { UsageFilters } from './rollups/select-rollup.ts';
import { sumAssets } from './sum-assets.ts';
import type { Measures } from './tables.ts';
import { noAssets, type Timeline } from './timeline.ts';

type FiguresIn = (comparison: Comparison) => Figures;

interface FiguresResult {
  all: FiguresIn;
  /** Lists the groups, with the one that has most energy in the range first. */
  groupsOf: (by: ReportPart) => Promise<{ key: string; name: string; figuresIn: FiguresIn }[]>;
}

/**
 * Computes the full figures, from orders and assets, in total and for each grouping in `parts`.
 * They can then be read for the range and for any of the periods.
 */
export async function queryFigures(
  context: StatsContext,
  filters: UsageFilters & Range,
  parts: readonly [ReportPart, ...ReportPart[]],
  {
    coverage,
    range,
    periods = [],
  }: { coverage: Coverage; range: Comparison; periods?: Comparison[] },
): Promise<FiguresResult> {
  const { db, viewer, province } = context;
  const comparisons = [range, ...periods];
  const instants = comparisons.flatMap((comparison) => instantsOf(comparison, coverage));
  const assets = await sumAssets(context, filters, parts, instants);
  const usage = await queryUsage(db, {
    scope: viewer.scope,
    filters,
    range: filters,
    groupBy: parts,
    extraWindows: windowsOf(comparisons),
    now: new Date(coverage.now),
  });
  const usageOf = (by: ReportPart, key: string) => (window: Window) =>
    usage.groups(by, window).get(key) ?? noMeasures;
  const group =
    (built: Timeline, usageIn: (window: Window) => Measures): FiguresIn =>
    (comparison) =>
      figuresOf({ built, usage: usageIn }, comparison, coverage);

  function hasAssets(built: Timeline): boolean {
    const start = built(Math.min(range.whole.from, coverage.now));
    const end = built(Math.min(range.whole.until, coverage.now));
    const added = end.addedStations + end.addedPiles - start.addedStations - start.addedPiles;
    return start.stations + start.piles + added > 0;
  }

  return {
    all: group(assets.all, usage.total),
    async groupsOf(by) {
      const timelines = assets.groups(by);
      const standing = [...timelines].filter(([, built]) => hasAssets(built)).map(([key]) => key);
      const found = new Set([...usage.groups(by).keys(), ...standing]);
      const names = await nameGroups(db, viewer, province, { ...filters, by }, [...found]);
      const energyOf = (key: string) => usage.groups(by).get(key)?.energyWh ?? 0;
      return [...names]
        .toSorted(([a], [b]) => energyOf(b) - energyOf(a))
        .map(([key, name]) => ({
          key,
          name,
          figuresIn: group(timelines.get(key) ?? noAssets, usageOf(by, key)),
        }));
    },
  };
}
