import { stationStatus } from '@evcs/domain/enums';
import type { Province } from '@evcs/domain/regions';
import { addDays, addMonths, daysBetween } from '@evcs/domain/time';
import { between, seededRandom, pick, wholeBetween } from './random.ts';
import { addChanges } from './changes.ts';
import { type Layout, layoutInUse, layouts } from './layouts.ts';
import { type DemoOperator, operators } from './operators.ts';
import { withOutages } from './outages.ts';
import { type DemoPile, generatePiles } from './piles.ts';
import { plantStations } from './planted.ts';
import { type Prices, pricesOf } from './tariff.ts';
import { traitsOf } from './cities.ts';
import { generateSites, type Site } from './sites.ts';

/** A station as it is on the founding day. `stationsOn` gives it on an earlier one. */
export interface DemoStation {
  operator: DemoOperator;
  code: string;
  name: string;
  address: string;
  site: Site;
  layout: Layout;
  status: number;
  inServiceOn: string;
  /** The first day without charges, for a station that is closed or being repaired. */
  idleFrom?: string;
  /** From this day its operator states an earlier in-service date, which waits for staff. */
  restatedOn?: string;
  /** Its demand as a multiple of an ordinary station's. */
  demand: number;
  prices: Prices;
  piles: DemoPile[];
}

/** A fictional Zhejiang. It follows wholly from the day it was founded, and needs no storing. */
export interface World {
  foundedOn: string;
  /** The first day of its history. */
  firstDay: string;
  stations: DemoStation[];
  /** By operator, the time that an earlier release's demo has filled with orders. This world has no charges then. */
  filled?: Map<string, { from: Date; to: Date }>;
}

const historyMonths = 14;
const { inUse, maintenance, closed } = stationStatus.code;

/** The few stations that have stopped, keyed by their number. */
const stoppages = new Map([
  [17, { status: maintenance, daysAgo: 3 }],
  [22, { status: closed, daysAgo: 24 }],
  [47, { status: closed, daysAgo: 11 }],
  [58, { status: maintenance, daysAgo: 9 }],
  [96, { status: closed, daysAgo: 45 }],
  [131, { status: maintenance, daysAgo: 34 }],
]);

function generateStation(site: Site, serial: number, days: Omit<World, 'stations'>): DemoStation {
  const { city, county, urban } = site;
  const code = county.code + String(serial).padStart(3, '0');
  const random = seededRandom('station', code);
  const built = pick(random, layouts, ({ weights }) => (urban ? weights.urban : weights.rural));
  const layout = layoutInUse(built, serial);
  const builders = operators.filter(({ cityCodes }) => cityCodes?.includes(city.code) ?? true);
  const stoppage = stoppages.get(serial);

  // The districts were built first; the counties are catching up.
  const isOld = stoppage !== undefined || random() < (urban ? 0.7 : 0.5);
  const opening = isOld
    ? -wholeBetween(random, 30, 900)
    : wholeBetween(random, 0, daysBetween(days.firstDay, days.foundedOn) - 1);

  const inServiceOn = addDays(days.firstDay, opening);
  const operator = pick(random, builders, ({ weight }) => weight);

  return {
    operator,
    code,
    name: `${county.name.zh}示例${layout.landmark}${serial}号充电站`,
    address: `${city.name.zh}${county.name.zh}示例路${wholeBetween(random, 1, 999)}号`,
    site,
    layout,
    status: stoppage?.status ?? inUse,
    inServiceOn,
    idleFrom: stoppage && addDays(days.foundedOn, -stoppage.daysAgo),
    demand:
      layout.demand * traitsOf(city.code).demand * (urban ? 1.1 : 0.75) * between(random, 0.6, 1.4),
    prices: pricesOf({ code, operator, site, layout }),
    piles: generatePiles(random, code, built).map((pile) =>
      withOutages(pile, inServiceOn, days.foundedOn),
    ),
  };
}

export function generateWorld(zhejiang: Province, foundedOn: string): World {
  // The history begins with a whole month, or its second month would seem to leap.
  const days = { foundedOn, firstDay: addMonths(`${foundedOn.slice(0, 7)}-01`, -historyMonths) };
  const stations = generateSites(zhejiang).map((site, index) =>
    generateStation(site, index + 1, days),
  );
  const world = { ...days, stations };
  addChanges(world);
  plantStations(world);
  return world;
}
