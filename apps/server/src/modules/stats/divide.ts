import type { ReportPart } from '@evcs/contract/reports';
import type { Figures } from '@evcs/contract/stats';
import { figuresOf, instantsOf } from './figures.ts';
import { nameGroups } from './groups.ts';
import { noMeasures } from './measures.ts';
import type { Clock } from './periods/clock.ts';
import type { Range } from './periods/range.ts';
import { type Comparison, type Window, windowsOf } from './periods/windows.ts';
import { queryUsage } from './query-usage.ts';
import type { Reader } from './reader.ts';
import type { UsageFilters } from './rollups/select-rollup.ts';
import { sumBuilt } from './sum-built.ts';
import type { Measures } from './tables.ts';
import { type Timeline, unbuilt } from './timeline.ts';

type FiguresIn = (comparison: Comparison) => Figures;

interface Division {
  all: FiguresIn;
  /** Most energy in the range first. */
  groupsOf: (by: ReportPart) => Promise<{ key: string; name: string; figuresIn: FiguresIn }[]>;
}

/** Joins orders and assets into groups, in each of several ways. Each can answer for the range and for any of the periods. */
export async function divide(
  reader: Reader,
  filters: UsageFilters & Range,
  parts: readonly [ReportPart, ...ReportPart[]],
  { clock, range, periods = [] }: { clock: Clock; range: Comparison; periods?: Comparison[] },
): Promise<Division> {
  const { db, viewer, province } = reader;
  const comparisons = [range, ...periods];
  const instants = comparisons.flatMap((comparison) => instantsOf(comparison, clock));
  const assets = await sumBuilt(reader, filters, parts, instants);
  const usage = await queryUsage(db, {
    scope: viewer.scope,
    filters,
    range: filters,
    groupBy: parts,
    extraWindows: windowsOf(comparisons),
    now: new Date(clock.now),
  });
  const usageOf = (by: ReportPart, key: string) => (window: Window) =>
    usage.groups(by, window).get(key) ?? noMeasures;
  const subject =
    (built: Timeline, usageIn: (window: Window) => Measures): FiguresIn =>
    (comparison) =>
      figuresOf({ built, usage: usageIn }, comparison, clock);

  function hasStood(built: Timeline): boolean {
    const start = built(Math.min(range.whole.from, clock.now));
    const end = built(Math.min(range.whole.until, clock.now));
    const added = end.addedStations + end.addedPiles - start.addedStations - start.addedPiles;
    return start.stations + start.piles + added > 0;
  }

  return {
    all: subject(assets.all, usage.total),
    async groupsOf(by) {
      const timelines = assets.groups(by);
      const standing = [...timelines].filter(([, built]) => hasStood(built)).map(([key]) => key);
      const found = new Set([...usage.groups(by).keys(), ...standing]);
      const names = await nameGroups(db, viewer, province, { ...filters, by }, [...found]);
      const energyOf = (key: string) => usage.groups(by).get(key)?.energyWh ?? 0;
      return [...names]
        .toSorted(([a], [b]) => energyOf(b) - energyOf(a))
        .map(([key, name]) => ({
          key,
          name,
          figuresIn: subject(timelines.get(key) ?? unbuilt, usageOf(by, key)),
        }));
    },
  };
}
