import { daysBetween, weekdayOf } from '@evcs/domain/time';
import { between, diceFor } from './dice.ts';
import type { DemoStation, World } from './world.ts';

/** Heating and air conditioning cost range, and the Spring Festival empties the cities. */
const monthFactors = [1.05, 0.88, 0.96, 0.96, 0.98, 1.01, 1.08, 1.09, 1.02, 1, 1, 1.05];

/** How busy a station is on a day; 1 is an ordinary station when the world was founded. */
export function demandOn(world: World, station: DemoStation, day: string): number {
  const age = daysBetween(station.inServiceOn, day);
  if (age < 0 || day < world.firstDay) return 0;
  if (station.idleFrom !== undefined && day >= station.idleFrom) return 0;

  // Growth levels off, however long a demo is left running.
  const growth = 1 + 0.6 * Math.tanh(daysBetween(world.foundedOn, day) / 900);
  const discovery = Math.min(1, 0.4 + age / 75);
  const season = monthFactors[Number(day.slice(5, 7)) - 1] ?? 1;
  const weekday = weekdayOf(day) >= 6 ? station.layout.weekend * 1.06 : 1;
  const weather = between(diceFor('weather', day), 0.95, 1.05);
  return station.demand * growth * discovery * season * weekday * weather;
}
