import { connectorStatus } from '@evcs/domain/enums';
import { addDays, dayMs, hourMs, startOfDay } from '@evcs/domain/time';
import { randomExponential } from 'd3-random';
import type { DemoConnector, DemoPile } from './piles.ts';
import { decayingOperator } from './planted.ts';
import { between, seededRandom, wholeBetween } from './random.ts';
import type { DemoStation, World } from './world.ts';

const { fault, offline } = connectorStatus.code;

export interface Outlet {
  station: DemoStation;
  pile: DemoPile;
  connector: DemoConnector;
}

/** A time in which a connector is out of use. One that is never mended ends at Infinity. */
export interface Outage {
  status: number;
  fromMs: number;
  untilMs: number;
}

/** A few piles have lost their network, and a few connectors are broken. Nobody comes to mend them. */
export function withOutages(pile: DemoPile, inServiceOn: string, foundedOn: string): DemoPile {
  const random = seededRandom('outage', pile.code);
  const from = addDays(foundedOn, -wholeBetween(random, 1, 20));
  const luck = random();
  if (luck > 0.045 || from <= inServiceOn) return pile;
  const outage = { status: luck < 0.015 ? offline : fault, from, hour: between(random, 9, 20) };
  const connectors = pile.connectors.map((connector, gun) =>
    outage.status === offline || gun === 0 ? { ...connector, outage } : connector,
  );
  return { ...pile, connectors };
}

const wholeSeconds = (ms: number) => Math.floor(ms / 1000) * 1000;

function lastingOutage({ station: { idleFrom }, connector }: Outlet): Outage | undefined {
  // A station that stops is switched off at noon, when its last overnight charge has ended.
  const outage = idleFrom ? { status: offline, from: idleFrom, hour: 12 } : connector.outage;
  if (!outage) return undefined;
  const fromMs = wholeSeconds(startOfDay(outage.from).getTime() + outage.hour * hourMs);
  return { status: outage.status, fromMs, untilMs: Infinity };
}

const weekMs = 7 * dayMs;
const repairHours = { least: 1, most: 19 };

/** A pile's passing outages in one week since 1970. None crosses into the next, so each week can be made alone. */
function outagesInWeek(world: World, { station, pile }: Outlet, week: number): Outage[] {
  const { operator, site } = station;
  const random = seededRandom('outages', pile.code, week);
  const age = ((week + 0.5) * weekMs - startOfDay(world.foundedOn).getTime()) / dayMs;
  // Repair crews take longer to reach the counties.
  const downShare =
    operator.id === decayingOperator.id
      ? decayingOperator.downShareOn(age)
      : operator.downShare * (site.urban ? 0.8 : 1.3);
  const meanDownMs = ((repairHours.least + repairHours.most) / 2) * hourMs;
  const upMs = randomExponential.source(random)(downShare / (1 - downShare) / meanDownMs);

  const outages: Outage[] = [];
  const end = (week + 1) * weekMs - hourMs;
  for (let time = week * weekMs + upMs(); time < end - hourMs; time += hourMs + upMs()) {
    const fromMs = wholeSeconds(time);
    time = Math.min(end, time + between(random, repairHours.least, repairHours.most) * hourMs);
    outages.push({ status: random() < 0.6 ? offline : fault, fromMs, untilMs: wholeSeconds(time) });
  }
  return outages;
}

/** A connector's outages that touch a range, in order. They never overlap. */
export function outagesOf(world: World, outlet: Outlet, fromMs: number, toMs: number): Outage[] {
  const lasting = lastingOutage(outlet);
  const openedMs = startOfDay(outlet.station.inServiceOn).getTime();
  const outages: Outage[] = [];
  for (let week = Math.floor(fromMs / weekMs); week * weekMs <= toMs; week++) {
    outages.push(...outagesInWeek(world, outlet, week));
  }
  return [
    ...outages.filter(
      (each) => each.fromMs > openedMs && each.untilMs < (lasting?.fromMs ?? Infinity),
    ),
    ...(lasting ? [lasting] : []),
  ].filter((each) => each.fromMs <= toMs && each.untilMs > fromMs);
}

export const outletsOf = (stations: DemoStation[]): Outlet[] =>
  stations.flatMap((station) =>
    station.piles.flatMap((pile) =>
      pile.connectors.map((connector) => ({ station, pile, connector })),
    ),
  );

/** The status of each of these stations' connectors that is out of use at a time, by its code. */
export const downAt = (world: World, stations: DemoStation[], time: Date) =>
  new Map(
    outletsOf(stations).flatMap((outlet) =>
      outagesOf(world, outlet, time.getTime(), time.getTime()).map(
        ({ status }) => [outlet.connector.code, status] as const,
      ),
    ),
  );
