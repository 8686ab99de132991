/**
 * What the demo plants for a visitor to find. Everything else in its world is honest. Each thing here is a stop
 * of the tour in docs/demo.md, and has a test in planted.test.ts.
 */
import { connectorStatus, siteKind, stationType } from '@evcs/domain/enums';
import { addDays } from '@evcs/domain/time';
import { clamp } from 'es-toolkit/math';
import type { Layout } from './layouts.ts';
import { leadingOperator } from './operators.ts';
import type { DemoStation, World } from './world.ts';

const { offline } = connectorStatus.code;
const isMotorway = (layout: Layout) => layout.siteKind === siteKind.code.motorway;

/** Jinhua's stations are under half as busy as they should be, and lose drivers while all others gain them. */
export const laggingCity = {
  code: '330700',
  growthOn: (daysSinceFounding: number) => 0.35 * (1 - 0.7 * Math.tanh(daysSinceFounding / 500)),
};

/** This operator stopped maintaining its piles 130 days before the founding. */
export const decayingOperator = {
  id: 'DEMO00006',
  downShareOn: (daysSinceFounding: number) =>
    0.015 + 0.2 * clamp(1 + daysSinceFounding / 130, 0, 1),
};

/** On a public holiday the motorways fill, and other public stations are a little busier than on a weekend. */
export function holidayPeak(layout: Layout): number {
  if (isMotorway(layout)) return 3;
  return layout.type === stationType.code.public ? 1.3 : 1;
}

/** Old enough for the whole history, heard through a feed, and with no other story of its own. */
const isOrdinary = ({ firstDay }: World, station: DemoStation) =>
  station.inServiceOn < firstDay &&
  !station.idleFrom &&
  !station.operator.sendsFiles &&
  station.operator.id !== decayingOperator.id &&
  station.site.city.code !== laggingCity.code;

function choose(world: World, what: string, fits: (station: DemoStation) => boolean): DemoStation {
  const station = world.stations.find((each) => isOrdinary(world, each) && fits(each));
  if (!station) throw new Error(`The demo has no station for its ${what}`);
  return station;
}

/** A shopping centre in Hangzhou whose service fee is about four times its neighbours'. */
export const priceOutlier = (world: World) =>
  choose(
    world,
    'price outlier',
    ({ site, layout }) =>
      site.city.code === '330100' && layout.siteKind === siteKind.code.buildingCarPark,
  );

/** It has been offline for nine days, although its operator still lists it as in use. */
export const deadMotorwayStation = (world: World) =>
  choose(
    world,
    'dead motorway station',
    ({ layout, operator }) => isMotorway(layout) && operator === leadingOperator,
  );

/** The connector that lost its network first. It goes on charging, and its operator collects a bill each day. */
export function offlineCharger(world: World) {
  const dead = deadMotorwayStation(world);
  return world.stations
    .filter((station) => !station.operator.sendsFiles && !station.idleFrom && station !== dead)
    .flatMap((station) =>
      station.piles.flatMap((pile) =>
        pile.connectors.flatMap((connector) =>
          connector.outage?.status === offline
            ? { station, pile, connector, from: connector.outage.from }
            : [],
        ),
      ),
    )
    .toSorted((first, second) => first.from.localeCompare(second.from))[0];
}

/** Changes the stations that are planted as they stand. The model reads the other things day by day. */
export function plantStations(world: World): void {
  priceOutlier(world).prices.service = 18_000;

  const outage = { status: offline, from: addDays(world.foundedOn, -9), hour: 3 };
  for (const { connectors } of deadMotorwayStation(world).piles) {
    for (const connector of connectors) connector.outage = outage;
  }
}
