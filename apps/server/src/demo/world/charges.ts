import { costOf } from '@evcs/domain/money';
import {
  addDays,
  dayMs,
  dayOf,
  daysBetween,
  formatDateTime,
  hourMs,
  periodKeysBetween,
  startOfDay,
  weekdayOf,
} from '@evcs/domain/time';
import { homeOn, withPowerOn } from './changes.ts';
import { between, seededRandom } from './random.ts';
import type { DemoOperator } from './operators.ts';
import type { DemoConnector, DemoPile } from './piles.ts';
import { electricityFee } from './tariff.ts';
import { type Visit, visitsOn } from './visits.ts';
import type { DemoStation, World } from './world.ts';

/** Heating and air conditioning cost range, and the Spring Festival empties the cities. */
const monthFactors = [1.05, 0.88, 0.96, 0.96, 0.98, 1.01, 1.08, 1.09, 1.02, 1, 1, 1.05];

/** How busy a station is on a day; 1 is an ordinary station when the world was founded. */
function demandOn(world: World, station: DemoStation, day: string): number {
  const age = daysBetween(station.inServiceOn, day);
  if (age < 0 || day < world.firstDay) return 0;
  if (station.idleFrom !== undefined && day >= station.idleFrom) return 0;

  // Growth levels off, however long a demo is left running.
  const growth = 1 + 0.6 * Math.tanh(daysBetween(world.foundedOn, day) / 900);
  const discovery = Math.min(1, 0.4 + age / 75);
  const season = monthFactors[Number(day.slice(5, 7)) - 1] ?? 1;
  const weekday = weekdayOf(day) >= 6 ? station.layout.weekend * 1.06 : 1;
  const weather = between(seededRandom('weather', day), 0.95, 1.05);
  return station.demand * growth * discovery * season * weekday * weather;
}

interface Outlet {
  station: DemoStation;
  pile: DemoPile;
  connector: DemoConnector;
}

export interface Charge extends Outlet {
  orderNo: string;
  startedAt: Date;
  endedAt: Date;
  energyWh: number;
  electricityFen: number;
  serviceFen: number;
  stopReason: number;
}

const changeoverMs = 60_000;
/** The feed carries kWh with two decimals. */
const meterStepWh = 10;

function toCharge(outlet: Outlet, midnight: number, visit: Visit): Charge {
  const { arrivalMs, stayMs, drawW, stopReason } = visit;
  const { operator } = outlet.station;
  const startedAt = new Date(midnight + arrivalMs);
  const stamp = formatDateTime(startedAt).replaceAll(/\D/g, '').slice(2);
  const energyWh = Math.floor((drawW * stayMs) / hourMs / meterStepWh) * meterStepWh;
  return {
    ...outlet,
    // The feed's 27 characters. A connector's last six digits are its own in the whole world.
    orderNo: operator.id + stamp + outlet.connector.code.slice(-6),
    startedAt,
    endedAt: new Date(startedAt.getTime() + stayMs),
    energyWh,
    electricityFen: electricityFee(energyWh, arrivalMs, arrivalMs + stayMs),
    serviceFen: costOf(energyWh, operator.servicePrice),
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
    if (visit.arrivalMs < freeAtMs || stayMs <= 0) continue;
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
    (day) => ({ day, midnight: startOfDay(day).getTime(), demand: demandOn(world, station, day) }),
  );
  const chargesAt = (pile: DemoPile, connector: DemoConnector) => {
    const visits = days.map(({ day, demand }) => {
      // A pile is on the road on the day before its move, so no charge spans the move.
      if (pile.moved && addDays(day, 1) === pile.moved.on) return [];
      const home = homeOn(station, pile, day);
      const demandThere = home === station ? demand : demandOn(world, home, day);
      return visitsOn(withPowerOn(connector, day), day, demandThere);
    });
    return days
      .slice(0, -1)
      .flatMap(({ day, midnight }, index) =>
        served(visits[index] ?? [], visits[index + 1] ?? []).map((visit) =>
          toCharge({ station: homeOn(station, pile, day), pile, connector }, midnight, visit),
        ),
      );
  };
  return station.piles
    .flatMap((pile) => pile.connectors.flatMap((connector) => chargesAt(pile, connector)))
    .filter(({ endedAt }) => endedAt >= from && endedAt < to);
}

/** No car stays as long as this. */
const longestStayMs = 12 * hourMs;

/** An operator's charges that end from one time up to another. */
export const chargesOf = (world: World, operator: DemoOperator, from: Date, to: Date): Charge[] =>
  world.stations
    .filter((station) => station.operator === operator)
    .flatMap((station) => chargesEnding(world, station, from, to));

/** Returns the charges that are under way at any moment of a range. */
export const chargesUnderWay = (world: World, operator: DemoOperator, from: Date, to: Date) =>
  chargesOf(world, operator, from, new Date(to.getTime() + longestStayMs)).filter(
    ({ startedAt }) => startedAt < to,
  );
