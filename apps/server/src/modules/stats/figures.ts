import type { Changes, Figures } from '@evcs/contract/stats';
import { toKw } from '@evcs/domain/energy';
import { ifKnown } from '../../platform/if-known.ts';
import { noMeasures, presentUsage } from './measures.ts';
import type { Coverage } from './periods/coverage.ts';
import type { Comparison, Window } from './periods/windows.ts';
import type { Measures } from './tables.ts';
import { type AssetTotals, noAssets, type Timeline } from './timeline.ts';

const rounded = (value: number): number => Math.round(value * 1e6) / 1e6;

/** The ratio is null when the part is unknown or the whole is zero. */
export const ratioOf = (part: number | null, whole: number): number | null =>
  part === null || whole <= 0 ? null : rounded(part / whole);

/** The orders and the assets of one group. */
export interface GroupSums {
  usage: (window: Window) => Measures;
  built: Timeline;
}

function presentAssets({ stations, piles, declaredPiles, connectors, ratedW }: AssetTotals) {
  // If stations report no equipment, its amount is unknown rather than zero.
  const unlessUnreported = (amount: number) =>
    amount === 0 && stations + piles > 0 ? null : amount;
  return {
    stations,
    piles: unlessUnreported(piles),
    declaredPiles,
    connectors: unlessUnreported(connectors),
    ratedKw: unlessUnreported(toKw(ratedW)),
  };
}

function changesOf(
  { usage, built }: GroupSums,
  elapsed: Window,
  base: Window | undefined,
  recordsFrom: number,
): Changes {
  // Against a base that the records only partly cover, any growth would be overstated.
  const baseUsage = base && base.from >= recordsFrom ? usage(base) : noMeasures;
  const now = { ...presentUsage(usage(elapsed)), ...presentAssets(built(elapsed.until)) };
  const before = {
    ...presentUsage(baseUsage),
    ...presentAssets(base ? built(base.until) : noAssets(0)),
  };
  const change = (name: keyof Changes) =>
    ifKnown(ratioOf(ifKnown(now[name], Number), Number(before[name])), (ratio) =>
      rounded(ratio - 1),
    );
  return {
    orders: change('orders'),
    energyKwh: change('energyKwh'),
    chargingHours: change('chargingHours'),
    electricityFee: change('electricityFee'),
    serviceFee: change('serviceFee'),
    totalAmount: change('totalAmount'),
    stations: change('stations'),
    piles: change('piles'),
    connectors: change('connectors'),
    ratedKw: change('ratedKw'),
  };
}

/** Gives the instants at which a window's assets are counted. A future window shows the present assets. */
function edgesOf({ from, until }: Window, { now, firstMonthFrom }: Coverage) {
  const end = Math.min(until, now);
  // Utilisation leaves out the months before the first order, because their use is unknown.
  return {
    start: Math.min(from, now),
    opening: Math.min(Math.max(from, firstMonthFrom), end),
    end,
  };
}

/** The instants at which `figuresOf` asks what was built. */
export const instantsOf = (
  { whole, elapsed, previous, yearBefore }: Comparison,
  coverage: Coverage,
): number[] => [
  ...Object.values(edgesOf(whole, coverage)),
  ...[elapsed, previous, yearBefore].flatMap((window) => window?.until ?? []),
];

export function figuresOf(
  group: GroupSums,
  { whole, elapsed, previous, yearBefore }: Comparison,
  coverage: Coverage,
): Figures {
  const sum = group.usage(whole);
  const usage = presentUsage(sum);
  const edges = edgesOf(whole, coverage);
  const start = group.built(edges.start);
  const opening = group.built(edges.opening);
  const end = group.built(edges.end);
  const ratedOrders = sum.connectorOrders - sum.unratedOrders;
  const isCounted = sum.orders === 0 || sum.connectorOrders > 0;
  const hasEnergy = usage.energyKwh !== null;
  return {
    ...usage,
    ...presentAssets(end),
    addedStations: end.addedStations - start.addedStations,
    addedPiles: end.addedPiles - start.addedPiles,
    averageKw: ratioOf(hasEnergy ? sum.energyWh * 3.6 : null, sum.seconds),
    timeUtilisation: ratioOf(
      isCounted ? sum.connectorSeconds / 3600 : null,
      end.connectorHours - opening.connectorHours,
    ),
    powerUtilisation: ratioOf(
      (sum.orders === 0 || ratedOrders > 0) && hasEnergy ? sum.connectorWh : null,
      end.ratedWh - opening.ratedWh,
    ),
    countedShare: ratioOf(sum.connectorOrders, sum.orders),
    ratedShare: ratioOf(ratedOrders, sum.orders),
    onPrevious: changesOf(group, elapsed, previous, coverage.recordsFrom),
    onYearBefore: changesOf(group, elapsed, yearBefore, coverage.recordsFrom),
  };
}
