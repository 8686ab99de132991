import { updateMany } from '../../../platform/db/bulk.ts';
import type { Tx } from '../../../platform/db/db.ts';
import type { ChangeOrigin } from '../history/record-changes.ts';
import { type StatedDate, takeStatedDates } from '../history/stated-dates.ts';
import { bareNumber, isLocalConnector } from '../local-numbers.ts';
import { findWaitingClaims, markUnlisted, markUnlistedPiles, movePiles } from './move-piles.ts';
import { inheritRemoval } from './remove-asset.ts';
import { storeLevel } from './store-level.ts';
import type { StoredStation } from './store-stations.ts';

export interface EquipmentChanges {
  changedStationIds: Set<number>;
  newPileCodes: string[];
  newConnectorCodes: string[];
  /** The stations that have a new pile or connector with a local number. */
  locallyNumbered: Set<number>;
}

/**
 * Creates and updates the stations' piles and connectors, and completes the moves that were waiting.
 * An id that is taken elsewhere adds a warning.
 */
export async function storeEquipment(
  tx: Tx,
  origin: ChangeOrigin,
  stations: readonly StoredStation[],
): Promise<EquipmentChanges> {
  const { operatorId, now } = origin;
  const pilesReturnedTo = await markUnlistedPiles(tx, stations);
  const sent = stations.flatMap((station) =>
    station.drafts.flatMap(({ piles = [], inServiceOn, listsAllPiles }) =>
      piles.map((draft) => ({
        draft,
        station,
        isWhole: listsAllPiles,
        inherited: station.isOpening ? inServiceOn : undefined,
      })),
    ),
  );
  const waiting = (await findWaitingClaims(tx, operatorId))
    .filter(({ draft }) => !sent.some((claim) => claim.draft.code === draft.code))
    .map((claim) => ({ ...claim, isWhole: false, inherited: undefined }));
  const pileClaims = [...sent, ...waiting].map((claim) => ({
    ...claim,
    parent: { stationId: claim.station.id },
  }));
  const movedBetween = await movePiles(tx, operatorId, pileClaims);
  const piles = await storeLevel(tx, 'piles', operatorId, pileClaims, now);

  const newPiles = new Set(piles.created.map(({ code }) => code));
  const connectorClaims = piles.accepted.flatMap(({ draft: pile, station, inherited }) =>
    pile.connectors.map((draft) => ({
      draft,
      station,
      parent: { stationId: station.id, pileId: piles.ids.get(pile.code) },
      inherited: newPiles.has(pile.code) ? (pile.inServiceOn ?? inherited) : undefined,
    })),
  );
  const connectors = await storeLevel(tx, 'connectors', operatorId, connectorClaims, now);
  // A pile that lists no connector at all says nothing about them.
  const connectorLists = piles.accepted
    .filter(({ draft, isWhole }) => isWhole && draft.connectors.length > 0)
    .map(({ draft }) => ({
      id: piles.ids.get(draft.code) ?? 0,
      codes: draft.connectors.map(({ code }) => code),
    }));
  const connectorsReturnedTo = await markUnlisted(tx, 'connectors', 'pileId', connectorLists);

  const stationDates = stations.flatMap((station): StatedDate[] => {
    const stated = station.drafts.findLast(
      ({ inServiceOn }) => inServiceOn !== undefined,
    )?.inServiceOn;
    if (!station.storedDate || stated === undefined) return [];
    return [
      {
        kind: 'stations',
        assetId: station.id,
        station,
        pileId: null,
        stored: station.storedDate,
        stated,
      },
    ];
  });
  const redated = await takeStatedDates(tx, origin, [
    ...stationDates,
    ...piles.statedDates,
    ...connectors.statedDates,
  ]);

  const changed = [piles, connectors].flatMap(({ created, updated }) => [...created, ...updated]);
  const changedStationIds = new Set([
    ...movedBetween,
    ...pilesReturnedTo,
    ...connectorsReturnedTo,
    ...redated,
    ...changed.map(({ stationId }) => stationId),
  ]);
  await inheritRemoval(tx, changedStationIds);
  const stamped = new Set(
    stations.filter(({ result }) => result === 'created').map(({ id }) => id),
  );
  await updateMany(
    tx,
    'stations',
    ['id'],
    [...changedStationIds.difference(stamped)].map((id) => ({ id, updatedAt: now })),
  );
  return {
    changedStationIds,
    newPileCodes: [...newPiles],
    newConnectorCodes: connectors.created.map(({ code }) => code),
    locallyNumbered: new Set(
      [...piles.created, ...connectors.created]
        .filter(({ code }) => isLocalConnector(bareNumber(code)))
        .map(({ stationId }) => stationId),
    ),
  };
}
