import type { Changes, ChangesOnBase, Figures, RankedFigure } from '@evcs/contract/stats';
import { toKw } from '@evcs/domain/energy';
import { dayOf, toIso } from '@evcs/domain/time';
import { ifKnown } from '../../platform/if-known.ts';
import { isUsed, type Measure, type Measures, presentRangeUsage } from './measures.ts';
import { coverOf, dataUpTo, isRecorded } from './periods/coverage.ts';
import type { Comparison, Window } from './periods/windows.ts';
import type { AssetTotals, Timeline } from './timeline.ts';

const rounded = (value: number): number => Math.round(value * 1e6) / 1e6;

/** The ratio is null when the part is unknown or the whole is zero. */
export const ratioOf = (part: number | null, whole: number): number | null =>
  part === null || whole <= 0 ? null : rounded(part / whole);

export const changeOf = (value: number | null, base: number | null): number | null =>
  ifKnown(ratioOf(value, base ?? 0), (ratio) => rounded(ratio - 1));

/** The orders and the assets of one group, and the time that its records cover. */
export interface GroupSums {
  usage: (window: Window) => Measures;
  built: Timeline;
  covered: Window;
}

/** How a figure comes from a window's sums, and from the assets at its end and its start. */
interface Formula {
  /** None for a figure of the assets, which is known whatever the orders cover. */
  measures: readonly Measure[];
  value: (sum: Measures, end: AssetTotals, start: AssetTotals) => number | null;
}

/** A sum is unknown when there are orders and none of them states it. */
const stated = (value: Measure, stating: Measure): Formula => ({
  measures: [value, stating],
  value: (sum) => (sum.orders > 0 && sum[stating] === 0 ? null : sum[value]),
});

const quotient = (part: Measure, whole: Measure): Formula => ({
  measures: [part, whole],
  value: (sum) => (sum[whole] > 0 ? sum[part] / sum[whole] : null),
});

/** If stations report no equipment, its amount is unknown rather than zero. */
const equipment = (amountOf: (end: AssetTotals) => number): Formula => ({
  measures: [],
  value: (_, end) => (amountOf(end) === 0 && end.stations + end.piles > 0 ? null : amountOf(end)),
});

const hasEnergy = (sum: Measures) => sum.orders === 0 || sum.energyOrders > 0;
export const bandWhOf = (sum: Measures) => sum.cuspWh + sum.peakWh + sum.flatWh + sum.valleyWh;

export const formulas: Record<RankedFigure, Formula> = {
  orders: { measures: ['orders'], value: (sum) => sum.orders },
  energyKwh: stated('energyWh', 'energyOrders'),
  chargingHours: { measures: ['spreadSeconds', 'seconds'], value: (sum) => sum.spreadSeconds },
  electricityFee: stated('electricityFen', 'electricityOrders'),
  serviceFee: stated('serviceFen', 'serviceOrders'),
  totalAmount: stated('totalFen', 'totalOrders'),
  refundAmount: { measures: ['refundFen'], value: (sum) => sum.refundFen },
  stations: { measures: [], value: (_, end) => end.stations },
  piles: equipment((end) => end.piles),
  connectors: equipment((end) => end.connectors),
  ratedKw: equipment((end) => toKw(end.ratedW)),
  addedStations: {
    measures: [],
    value: (_, end, start) => end.addedStations - start.addedStations,
  },
  addedPiles: { measures: [], value: (_, end, start) => end.addedPiles - start.addedPiles },
  averageKw: {
    measures: ['energyWh', 'energyOrders', 'seconds'],
    value: (sum) => ratioOf(hasEnergy(sum) ? sum.energyWh * 3.6 : null, sum.seconds),
  },
  timeUtilisation: {
    measures: ['connectorOrders', 'connectorSeconds'],
    value(sum, end, start) {
      const isCounted = !isUsed(sum) || sum.connectorOrders + sum.connectorSeconds > 0;
      return ratioOf(
        isCounted ? sum.connectorSeconds / 3600 : null,
        end.connectorHours - start.connectorHours,
      );
    },
  },
  powerUtilisation: {
    measures: ['connectorOrders', 'unratedOrders', 'energyOrders', 'connectorWh'],
    value(sum, end, start) {
      const isRated = !isUsed(sum) || (sum.connectorOrders > sum.unratedOrders && hasEnergy(sum));
      return ratioOf(
        isRated || sum.connectorWh > 0 ? sum.connectorWh : null,
        end.ratedWh - start.ratedWh,
      );
    },
  },
  electricityPrice: quotient('pricedElectricityFen', 'pricedElectricityWh'),
  servicePrice: quotient('pricedServiceFen', 'pricedServiceWh'),
  totalPrice: quotient('pricedTotalFen', 'pricedTotalWh'),
  valleyShare: {
    measures: ['cuspWh', 'peakWh', 'flatWh', 'valleyWh'],
    value: (sum) => ratioOf(sum.valleyWh, bandWhOf(sum)),
  },
};

/** The instants at which a window's assets are counted. A future window shows the present assets. */
const edgesOf = ({ from, until }: Window, now: number) =>
  [Math.min(from, now), Math.min(until, now)] as const;

/** The instants at which `figuresOf` asks what was built. */
export const instantsOf = (
  { whole, elapsed, previous, yearBefore }: Comparison,
  now: number,
): number[] => [
  ...edgesOf(whole, now),
  ...[elapsed, previous, yearBefore].flatMap((window) => window?.until ?? []),
];

/** One figure of a group, in its smallest unit. */
export function valueOf(
  name: RankedFigure,
  { usage, built, covered }: GroupSums,
  window: Window,
  now: number,
): number | null {
  const { measures, value } = formulas[name];
  const [sum, [start, end]] = [usage(window), edgesOf(window, now)];
  const isKnown = measures.length === 0 || isUsed(sum) || isRecorded(window, covered, now);
  return isKnown ? value(sum, built(end), built(start)) : null;
}

export function changeIn(
  name: keyof Changes,
  { usage, built, covered }: GroupSums,
  { whole, elapsed }: Comparison,
  base: Window | undefined,
  now: number,
): number | null {
  if (!base) return null;
  // Charges that are still under way have no bill yet, so a running window compares the hours of those that ended.
  const isRunning = name === 'chargingHours' && elapsed.until < whole.until;
  const { measures, value } = isRunning ? stated('seconds', 'orders') : formulas[name];
  // Where the records cover only a part of either side, the change would be overstated.
  if (measures.length > 0 && (base.from < covered.from || dataUpTo(elapsed, covered, now)))
    return null;
  const valueIn = (window: Window) =>
    value(usage(window), built(window.until), built(window.until));
  return changeOf(valueIn(elapsed), valueIn(base));
}

function changesOf(
  group: GroupSums,
  comparison: Comparison,
  base: Window | undefined,
  now: number,
): ChangesOnBase {
  const change = (name: keyof Changes) => changeIn(name, group, comparison, base, now);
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
    base: base
      ? {
          from: dayOf(new Date(base.from)),
          to: dayOf(new Date(base.until - 1)),
          until: toIso(new Date(base.until)),
        }
      : null,
  };
}

export function figuresOf(group: GroupSums, comparison: Comparison, now: number): Figures {
  const { whole, previous, yearBefore } = comparison;
  const sum = group.usage(whole);
  const end = group.built(edgesOf(whole, now)[1]);
  const value = (name: RankedFigure) => valueOf(name, group, whole, now);
  return {
    ...presentRangeUsage(sum, coverOf(whole, group.covered, now)),
    stations: end.stations,
    piles: value('piles'),
    declaredPiles: end.declaredPiles,
    connectors: value('connectors'),
    ratedKw: value('ratedKw'),
    stationsWithoutPiles: end.stationsWithoutPiles,
    pilesWithoutPower: end.pilesWithoutPower,
    addedStations: value('addedStations') ?? 0,
    addedPiles: value('addedPiles') ?? 0,
    averageKw: value('averageKw'),
    timeUtilisation: value('timeUtilisation'),
    powerUtilisation: value('powerUtilisation'),
    countedShare: ratioOf(sum.connectorOrders, sum.orders),
    ratedShare: ratioOf(sum.connectorOrders - sum.unratedOrders, sum.orders),
    onPrevious: changesOf(group, comparison, previous, now),
    onYearBefore: changesOf(group, comparison, yearBefore, now),
  };
}
