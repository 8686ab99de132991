import type { Changes, Figures } from '@evcs/contract/stats';
import { toKw } from '@evcs/domain/energy';
import { ifKnown } from '../../platform/if-known.ts';
import { noMeasures, presentUsage } from './measures.ts';
import type { Clock } from './periods/clock.ts';
import type { Comparison, Window } from './periods/windows.ts';
import type { Measures } from './tables.ts';
import { type Standing, type Timeline, unbuilt } from './timeline.ts';

const rounded = (value: number): number => Math.round(value * 1e6) / 1e6;

/** Unknown when the part is, or when the whole is nothing. */
export const ratioOf = (part: number | null, whole: number): number | null =>
  part === null || whole <= 0 ? null : rounded(part / whole);

/** The orders and the assets of one group. */
export interface Subject {
  usage: (window: Window) => Measures;
  built: Timeline;
}

function presentBuilt({ stations, piles, declaredPiles, connectors, ratedW }: Standing) {
  // Stations that tell of no equipment have an unknown amount of it.
  const unlessUntold = (amount: number) => (amount === 0 && stations + piles > 0 ? null : amount);
  return {
    stations,
    piles: unlessUntold(piles),
    declaredPiles,
    connectors: unlessUntold(connectors),
    ratedKw: unlessUntold(toKw(ratedW)),
  };
}

function changesOf(
  { usage, built }: Subject,
  elapsed: Window,
  base: Window | undefined,
  recordsFrom: number,
): Changes {
  // Against a base that the records only partly cover, any growth would be overstated.
  const baseUsage = base && base.from >= recordsFrom ? usage(base) : noMeasures;
  const now = { ...presentUsage(usage(elapsed)), ...presentBuilt(built(elapsed.until)) };
  const before = {
    ...presentUsage(baseUsage),
    ...presentBuilt(base ? built(base.until) : unbuilt(0)),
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

/** When a stretch starts and ends for its assets. One that has not begun shows what stands now. */
function edgesOf({ from, until }: Window, { now, firstMonthFrom }: Clock) {
  const end = Math.min(until, now);
  // Months before the records began were not idle, but unknown.
  return {
    start: Math.min(from, now),
    opening: Math.min(Math.max(from, firstMonthFrom), end),
    end,
  };
}

/** The instants at which `figuresOf` asks what was built. */
export const instantsOf = (
  { whole, elapsed, previous, yearBefore }: Comparison,
  clock: Clock,
): number[] => [
  ...Object.values(edgesOf(whole, clock)),
  ...[elapsed, previous, yearBefore].flatMap((window) => window?.until ?? []),
];

export function figuresOf(
  subject: Subject,
  { whole, elapsed, previous, yearBefore }: Comparison,
  clock: Clock,
): Figures {
  const sum = subject.usage(whole);
  const usage = presentUsage(sum);
  const edges = edgesOf(whole, clock);
  const start = subject.built(edges.start);
  const opening = subject.built(edges.opening);
  const end = subject.built(edges.end);
  const ratedOrders = sum.connectorOrders - sum.unratedOrders;
  const isCounted = sum.orders === 0 || sum.connectorOrders > 0;
  const hasEnergy = usage.energyKwh !== null;
  return {
    ...usage,
    ...presentBuilt(end),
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
    onPrevious: changesOf(subject, elapsed, previous, clock.recordsFrom),
    onYearBefore: changesOf(subject, elapsed, yearBefore, clock.recordsFrom),
  };
}
