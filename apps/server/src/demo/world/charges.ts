import {
  addDays,
  dayMs,
  dayOf,
  daysBetween,
  formatDateTime,
  hourMs,
  minuteMs,
  periodKeysBetween,
  startOfDay,
} from '@evcs/domain/time';
import { memoize } from 'es-toolkit/function';
import { holidayOn, isWorkingDay } from '../../platform/calendar.ts';
import { onMeter } from './bills.ts';
import { homeOn, withPowerOn } from './changes.ts';
import type { DemoOperator } from './operators.ts';
import { type Outlet, outagesOf, outletsOf } from './outages.ts';
import { holidayPeak, laggingCity } from './planted.ts';
import { between, seededRandom } from './random.ts';
import { longestStayMs, type Visit, visitsOn } from './visits.ts';
import type { DemoStation, World } from './world.ts';

/** Heating and air conditioning cost range, and the Spring Festival empties the cities. */
const monthFactors = [1.05, 0.88, 0.96, 0.96, 0.98, 1.01, 1.08, 1.09, 1.02, 1, 1, 1.05];

/** What a day is like in the whole province. */
const describeDay = memoize((day: string) => ({
  day,
  midnight: startOfDay(day).getTime(),
  isDayOff: !isWorkingDay(day),
  isHoliday: holidayOn(day) !== undefined,
  weather:
    (monthFactors[Number(day.slice(5, 7)) - 1] ?? 1) *
    between(seededRandom('weather', day), 0.95, 1.05),
}));

/** How busy a station is on a day; 1 is an ordinary station when the world was founded. */
function demandOn(world: World, station: DemoStation, day: string): number {
  const age = daysBetween(station.inServiceOn, day);
  if (age < 0 || day < world.firstDay) return 0;
  if (station.idleFrom !== undefined && day >= station.idleFrom) return 0;

  const { layout, site } = station;
  const { isDayOff, isHoliday, weather } = describeDay(day);
  const sinceFounding = daysBetween(world.foundedOn, day);
  // Growth levels off, however long a demo is left running.
  const growth =
    site.city.code === laggingCity.code
      ? laggingCity.growthOn(sinceFounding)
      : 1 + 0.6 * Math.tanh(sinceFounding / 900);
  const discovery = Math.min(1, 0.7 + age / 200);
  const calendar = (isDayOff ? layout.weekend : 1) * (isHoliday ? holidayPeak(layout) : 1);
  return station.demand * growth * discovery * calendar * weather;
}

export interface Charge extends Outlet {
  orderNo: string;
  startedAt: Date;
  endedAt: Date;
  energyWh: number;
  stopReason: number;
}

const changeoverMs = 60_000;
/** No charge comes this close to an outage, because the live feed reports an outage up to five minutes late. */
const outageMarginMs = 12 * minuteMs;

function toCharge(outlet: Outlet, midnight: number, visit: Visit): Charge {
  const { arrivalMs, stayMs, drawW, stopReason } = visit;
  const startedAt = new Date(midnight + arrivalMs);
  const stamp = formatDateTime(startedAt).replaceAll(/\D/g, '').slice(2);
  // A connector's last six digits are its own in the whole world. Adding to them tells these orders from an
  // earlier release's, which earlier-orders.ts relies on.
  const suffix = 500_000 + Number(outlet.connector.code.slice(-6));
  return {
    ...outlet,
    orderNo: `${outlet.station.operator.id}${stamp}${suffix}`,
    startedAt,
    endedAt: new Date(startedAt.getTime() + stayMs),
    energyWh: onMeter((drawW * stayMs) / hourMs),
    stopReason,
  };
}

/**
 * A driver who finds the connector taken drives on. An overnight charge ends before the next day's first
 * visit, so that no day depends on the days before it.
 */
function served(today: Visit[], tomorrow: Visit[]): Visit[] {
  const lastEndMs = dayMs + (tomorrow[0]?.arrivalMs ?? dayMs) - changeoverMs;
  const visits: Visit[] = [];
  let freeAtMs = 0;
  for (const visit of today) {
    const stayMs = Math.min(visit.stayMs, lastEndMs - visit.arrivalMs);
    if (visit.arrivalMs < freeAtMs || stayMs < Math.min(visit.stayMs, changeoverMs)) continue;
    visits.push({ ...visit, stayMs });
    freeAtMs = visit.arrivalMs + stayMs + changeoverMs;
  }
  return visits;
}

/**
 * Returns the charges that end within a range on the station's present piles, wherever those stood at the time.
 * Splitting the range gives the same charges.
 */
export function chargesEnding(world: World, station: DemoStation, from: Date, to: Date): Charge[] {
  const days = periodKeysBetween('day', addDays(dayOf(from), -1), addDays(dayOf(to), 1)).map(
    (day) => ({ ...describeDay(day), demand: demandOn(world, station, day) }),
  );
  const filled = world.filled?.get(station.operator.id);

  return outletsOf([station]).flatMap((outlet) => {
    const { pile, connector } = outlet;
    const visits = days.map(({ day, demand }) => {
      // A pile is on the road on the day before its move, so no charge spans the move.
      if (pile.moved && addDays(day, 1) === pile.moved.on) return [];
      const home = homeOn(station, pile, day);
      const demandThere = home === station ? demand : demandOn(world, home, day);
      return visitsOn(home, withPowerOn(connector, day), day, demandThere);
    });
    const [earliest, latest] = [from.getTime() - longestStayMs, to.getTime()];
    const blocked = [
      ...outagesOf(world, outlet, earliest - outageMarginMs, latest + outageMarginMs),
      ...(filled ? [{ fromMs: filled.from.getTime(), untilMs: filled.to.getTime() }] : []),
    ];
    return days.slice(0, -1).flatMap(({ day, midnight }, index) =>
      served(visits[index] ?? [], visits[index + 1] ?? [])
        .filter(({ arrivalMs, stayMs }) => {
          const [start, end] = [midnight + arrivalMs, midnight + arrivalMs + stayMs];
          const isBlocked = blocked.some(
            ({ fromMs, untilMs }) =>
              start < untilMs + outageMarginMs && end > fromMs - outageMarginMs,
          );
          return end >= from.getTime() && end < latest && !isBlocked;
        })
        .map((visit) =>
          toCharge({ ...outlet, station: homeOn(station, pile, day) }, midnight, visit),
        ),
    );
  });
}

/** An operator's charges that end from one time up to another. */
export const chargesOf = (world: World, operator: DemoOperator, from: Date, to: Date): Charge[] =>
  world.stations
    .filter((station) => station.operator === operator)
    .flatMap((station) => chargesEnding(world, station, from, to));

/** Returns the charges that are under way at any moment of a range. */
export const chargesUnderWay = (world: World, operator: DemoOperator, from: Date, to: Date) =>
  chargesOf(world, operator, from, new Date(to.getTime() + longestStayMs + 1)).filter(
    ({ startedAt }) => startedAt < to,
  );
