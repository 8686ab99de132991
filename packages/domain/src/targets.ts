import type { Tone } from './enums.ts';
import type { Text } from './text.ts';
import { daysBetween, periodDays } from './time.ts';
import type { Unit } from './units.ts';

export const targetMetrics = [
  'publicPiles',
  'dcConnectors',
  'highPowerConnectors',
  'ratedKw',
  'motorwayStations',
  'townships',
  'energyKwh',
] as const;
export type TargetMetric = (typeof targetMetrics)[number];

export const highPowerW = 250_000;

/** `isCount` is for what comes only in whole numbers. */
export const metricProfiles: Record<TargetMetric, { label: Text; unit: Unit; isCount: boolean }> = {
  publicPiles: { label: { zh: '公共充电桩', en: 'Public piles' }, unit: 'piles', isCount: true },
  dcConnectors: {
    label: { zh: '公共直流枪', en: 'Public DC connectors' },
    unit: 'connectors',
    isCount: true,
  },
  highPowerConnectors: {
    label: { zh: '大功率充电枪', en: 'High-power connectors' },
    unit: 'connectors',
    isCount: true,
  },
  ratedKw: { label: { zh: '公共充电功率', en: 'Public power' }, unit: 'kW', isCount: false },
  motorwayStations: {
    label: { zh: '高速服务区充电站', en: 'Motorway stations' },
    unit: 'stations',
    isCount: true,
  },
  townships: {
    label: { zh: '有公共站的乡镇', en: 'Townships served' },
    unit: 'townships',
    isCount: true,
  },
  energyKwh: { label: { zh: '年充电量', en: "The year's energy" }, unit: 'kWh', isCount: false },
};

export const paces = ['farBehind', 'behind', 'onTrack', 'met'] as const;
export type Pace = (typeof paces)[number];

export const paceLabels: Record<Pace, { label: Text; tone: Tone }> = {
  farBehind: { label: { zh: '明显滞后', en: 'Far behind' }, tone: 'danger' },
  behind: { label: { zh: '略有滞后', en: 'A little behind' }, tone: 'warning' },
  onTrack: { label: { zh: '达到序时进度', en: 'On track' }, tone: 'info' },
  met: { label: { zh: '已完成', en: 'Target met' }, tone: 'success' },
};

const daysIn = (year: number) => daysBetween(`${year}-01-01`, `${year + 1}-01-01`);

/** The share of a year that has passed by the end of a day. */
export const elapsedShare = (year: number, day: string): number =>
  Math.min(1, Math.max(0, (daysBetween(`${year}-01-01`, day) + 1) / daysIn(year)));

/** The calendar months of a year that follow a day, so that the end of September leaves exactly three. */
export function monthsLeftIn(year: number, day: string): number {
  if (day < `${year}-01-01`) return 12;
  if (day >= `${year}-12-31`) return 0;
  const { from, to } = periodDays(day.slice(0, 7));
  return 12 - Number(day.slice(5, 7)) + daysBetween(day, to) / (daysBetween(from, to) + 1);
}

const toPlaces = (value: number, places: number) => Number(value.toFixed(places));

interface Standing {
  target: number;
  baseline: number;
  actual: number;
  elapsed: number;
  monthsLeft: number;
  /** Up to this many points under the elapsed share is only a little behind. */
  behindPoints: number;
}

export function progressOf({
  target,
  baseline,
  actual,
  elapsed,
  monthsLeft,
  behindPoints,
}: Standing) {
  const isMet = actual >= target;
  const completion =
    target > baseline ? toPlaces((actual - baseline) / (target - baseline), 6) : Number(isMet);
  const lag = toPlaces(100 * (elapsed - completion), 4);
  // What has fallen below a target that asked only to hold its ground is behind, however young the year.
  const isOnTrack = lag <= 0 && target > baseline;
  const pace: Pace = isMet
    ? 'met'
    : isOnTrack
      ? 'onTrack'
      : lag <= behindPoints
        ? 'behind'
        : 'farBehind';
  const gap = Math.max(0, toPlaces(target - actual, 3));
  // In the last month, the whole gap is that month's work.
  const monthlyPace = monthsLeft > 0 ? Math.ceil(toPlaces(gap / Math.max(1, monthsLeft), 6)) : null;
  return { completion, pace, gap, monthlyPace };
}
