import { connectorType, stationStatus } from '@evcs/domain/enums';
import { addDays } from '@evcs/domain/time';
import { leadingOperator } from './operators.ts';
import type { DemoConnector, DemoPile } from './piles.ts';
import type { DemoStation, World } from './world.ts';

/** The operators first sent their stations this many days before the founding. Every change is later. */
const registeredDaysAgo = 46;
const movesDaysAgo = [38, 19, 6];
const upgradesDaysAgo = [41, 27, 14, 4];
const restatedDaysAgo = 2;

const { underConstruction, inUse } = stationStatus.code;

const isUpgradable = ({ connectors }: DemoPile) =>
  connectors.every(({ type, ratedW }) => type === connectorType.code.dcGun && ratedW >= 60_000);

/** Gives the stations a recent past: piles that moved to another city, upgrades, and one changed date. */
export function addChanges({ stations, firstDay, foundedOn }: World): void {
  // A station takes part in one change at most, and has been in use all through the history.
  const untouched = new Set(
    stations.filter(
      ({ operator, inServiceOn, idleFrom }) =>
        inServiceOn < firstDay && !idleFrom && !operator.sendsFiles,
    ),
  );
  function take(fits: (station: DemoStation) => boolean, position: number): DemoStation {
    const fitting = [...untouched].filter(fits);
    const station = fitting[Math.floor(position * fitting.length)];
    if (!station) throw new Error('The demo has no station left for one of its changes');
    untouched.delete(station);
    return station;
  }

  for (const [index, daysAgo] of movesDaysAgo.entries()) {
    const from = take(
      ({ operator, piles }) => operator === leadingOperator && piles.length > 1,
      index / movesDaysAgo.length,
    );
    const to = take(
      ({ operator, site }) => operator === from.operator && site.city !== from.site.city,
      0.4,
    );
    const moved = { from, on: addDays(foundedOn, -daysAgo) };
    to.piles.push(...from.piles.splice(0, 1).map((pile) => ({ ...pile, moved })));
  }

  for (const [index, daysAgo] of upgradesDaysAgo.entries()) {
    const { piles } = take((each) => each.piles.some(isUpgradable), index / upgradesDaysAgo.length);
    for (const pile of piles.filter(isUpgradable)) {
      for (const each of [pile, ...pile.connectors]) each.upratedOn = addDays(foundedOn, -daysAgo);
    }
  }

  const restated = take(({ operator }) => operator.isCareless === true, 0);
  restated.restatedOn = addDays(foundedOn, -restatedDaysAgo);
}

/** Before its upgrade, a pile or a connector had half of its power. */
export const withPowerOn = <Asset extends DemoConnector>(asset: Asset, day: string): Asset =>
  asset.upratedOn && day < asset.upratedOn ? { ...asset, ratedW: asset.ratedW / 2 } : asset;

/** Where one of this station's present piles stood on a day. */
export const homeOn = (station: DemoStation, { moved }: DemoPile, day: string): DemoStation =>
  moved && day < moved.on ? moved.from : station;

/** A stoppage is reported a day after it began, when the last overnight charge has ended. */
const stoppedOn = ({ idleFrom }: DemoStation) => idleFrom && addDays(idleFrom, 1);

function statusOn(station: DemoStation, day: string): number {
  if (day < station.inServiceOn) return underConstruction;
  const stopped = stoppedOn(station);
  return stopped && day < stopped ? inUse : station.status;
}

/** An operator's stations as it described them on a day. */
export function stationsOn(own: DemoStation[], day: string): DemoStation[] {
  const placed = own.flatMap((station) =>
    station.piles.map((pile) => ({ pile, home: homeOn(station, pile, day) })),
  );
  return own.map((station) => ({
    ...station,
    status: statusOn(station, day),
    restatedOn: station.restatedOn && station.restatedOn <= day ? station.restatedOn : undefined,
    piles: placed
      .filter(({ home }) => home === station)
      .map(({ pile }) => ({
        ...withPowerOn(pile, day),
        connectors: pile.connectors.map((connector) => withPowerOn(connector, day)),
      })),
  }));
}

/** The day on which an operator first sent its stations, and then each day on which one of them changed. */
export function reportingDays({ foundedOn }: World, own: DemoStation[]): string[] {
  const first = addDays(foundedOn, -registeredDaysAgo);
  const changed = own.flatMap((station) => [
    station.inServiceOn,
    stoppedOn(station),
    station.restatedOn,
    ...station.piles.flatMap(({ moved, upratedOn }) => [moved?.on, upratedOn]),
  ]);
  const later = changed.flatMap((day) => (day && day > first ? day : []));
  return [first, ...new Set(later.toSorted())];
}
