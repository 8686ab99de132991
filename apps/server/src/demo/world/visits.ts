import { connectorType, stopReason } from '@evcs/domain/enums';
import { hourMs } from '@evcs/domain/time';
import { randomWeibull } from 'd3-random';
import { traitsOf } from './cities.ts';
import type { DemoConnector } from './piles.ts';
import { between, type Random, seededRandom, pick, wholeBetween } from './random.ts';
import type { DemoStation } from './world.ts';

/** How one kind of driver charges. */
interface Habit {
  /** Visits a day to a connector of an ordinary station. */
  rate: number;
  /** Each hour of the day, with its share of the arrivals. */
  hours: [hour: number, share: number][];
  /** The scale and the shape of the Weibull distribution of a charge's energy. A larger shape is more even. */
  kwh: number;
  shape: number;
  /** A fleet's vehicles are the same in every city. */
  isFleet?: boolean;
}

const byHour = (shares: string) => [...shares.split(' ').map(Number).entries()];

// Arrivals jump at 11:00 and 22:00, when the valley price begins, and are few in the dearest hours from 19:00.
const habits = {
  cars: {
    rate: 2.6,
    kwh: 24,
    shape: 2,
    hours: byHour('5 3 2 1 1 2 3 3 2 2 3 10 9 5 5 5 4 3 2 1 1 2 11 8'),
  },
  taxis: {
    rate: 2.8,
    kwh: 32,
    shape: 4,
    isFleet: true,
    hours: byHour('8 6 4 3 4 5 4 2 1 1 1 12 11 4 3 3 3 1 1 0 0 1 10 9'),
  },
  travellers: {
    rate: 2.4,
    kwh: 36,
    shape: 3,
    hours: byHour('1 1 0 0 0 1 1 2 4 6 8 9 8 8 9 9 8 6 5 4 3 2 2 1'),
  },
  vans: {
    rate: 1.8,
    kwh: 55,
    shape: 3.5,
    isFleet: true,
    hours: byHour('6 4 2 2 3 4 2 1 0 0 0 8 7 2 1 1 1 1 1 0 0 1 12 9'),
  },
  buses: {
    rate: 1.5,
    kwh: 165,
    shape: 6,
    isFleet: true,
    hours: byHour('2 8 8 3 0 0 0 0 0 0 0 2 1 0 0 0 0 0 0 0 0 0 20 8'),
  },
  residents: {
    rate: 0.6,
    kwh: 24,
    shape: 2.8,
    hours: byHour('3 1 0 0 0 0 0 1 1 1 1 2 2 1 1 1 1 2 4 3 3 4 20 9'),
  },
  /** Those who leave a car at an AC socket while they work or shop. */
  parkers: {
    rate: 0.6,
    kwh: 15,
    shape: 2.2,
    hours: byHour('1 0 0 0 0 0 1 5 9 7 5 8 6 5 4 3 3 3 3 2 1 1 4 2'),
  },
} satisfies Record<string, Habit>;

export type Drivers = keyof typeof habits;

const falseStartShare = 0.08;
export const longestStayMs = 10 * hourMs;

/** A driver who comes to a connector, which may turn out to be taken. */
export interface Visit {
  /** Since midnight. Times are whole seconds, as the feed's are. */
  arrivalMs: number;
  stayMs: number;
  drawW: number;
  stopReason: number;
}

const { user, platform, bms, chargerFault, unplugged } = stopReason.code;
const endings = [
  { reason: user, usual: 45, falseStart: 45 },
  { reason: platform, usual: 6, falseStart: 5 },
  { reason: bms, usual: 46, falseStart: 20 },
  { reason: chargerFault, usual: 1, falseStart: 12 },
  { reason: unplugged, usual: 2, falseStart: 18 },
];

function generateVisit(random: Random, habit: Habit, size: number, fullW: number): Visit {
  const [hour] = pick(random, habit.hours, ([, share]) => share);
  const isFalseStart = random() < falseStartShare;
  const wh = isFalseStart
    ? between(random, 100, 950)
    : 1000 + randomWeibull.source(random)(habit.shape, 0, habit.kwh * size * 1000)();
  // A false start never reaches full power.
  const drawW = isFalseStart
    ? Math.min(fullW, between(random, 3000, 12_000)) * between(random, 0.5, 1)
    : fullW;
  const ending = pick(random, endings, (each) => (isFalseStart ? each.falseStart : each.usual));
  return {
    arrivalMs: hour * hourMs + wholeBetween(random, 0, 3599) * 1000,
    stayMs: Math.min(longestStayMs, Math.ceil((wh / drawW) * 3600) * 1000),
    drawW,
    stopReason: ending.reason,
  };
}

/** In order of arrival. */
export function visitsOn(
  { layout, site }: DemoStation,
  connector: DemoConnector,
  day: string,
  demand: number,
): Visit[] {
  if (demand === 0) return [];
  const random = seededRandom('visits', connector.code, day);
  const isDc = connector.type === connectorType.code.dcGun;
  const isHome = layout.drivers === 'residents';
  const habit: Habit = isDc
    ? habits[isHome ? 'cars' : layout.drivers]
    : habits[isHome ? 'residents' : 'parkers'];
  const size = habit.isFleet ? 1 : traitsOf(site.city.code).chargeSize * (site.urban ? 1 : 0.9);
  // Most drivers are regulars, so the day's number of them stays close to its mean.
  const length = Math.floor(demand * habit.rate * between(random, 0.6, 1.4) + random());
  return Array.from({ length }, () => {
    const share = isDc ? between(random, 0.4, 0.75) : between(random, 0.85, 0.97);
    return generateVisit(random, habit, size, connector.ratedW * share);
  }).toSorted((first, second) => first.arrivalMs - second.arrivalMs);
}
