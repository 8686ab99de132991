import type { Tx } from '../../../platform/db/db.ts';
import { movePiles } from './move-piles.ts';
import { recountStations } from './recount-stations.ts';
import { inheritRemoval } from './remove-asset.ts';
import { storeLevel } from './store-level.ts';
import type { StoredStation } from './store-stations.ts';

export interface EquipmentChanges {
  changedStationIds: Set<number>;
  /** Stations with a pile that came, went, changed its type or gained or lost a power, which their orders are counted by. */
  rearrangedStationIds: number[];
  newConnectorCodes: string[];
}

/** Creates and updates the stations' piles and connectors. An id that is taken elsewhere adds a warning. */
export async function storeEquipment(
  tx: Tx,
  operatorId: string,
  stations: readonly StoredStation[],
  now: Date,
): Promise<EquipmentChanges> {
  const pileClaims = stations.flatMap((station) =>
    station.drafts.flatMap(({ piles = [], inServiceOn }) =>
      piles.map((draft) => ({
        draft,
        station,
        parent: { stationId: station.id },
        inherited: station.result === 'created' ? inServiceOn : undefined,
      })),
    ),
  );
  const movedBetween = await movePiles(tx, operatorId, stations, pileClaims);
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

  const changed = [piles, connectors].flatMap(({ created, updated }) => [...created, ...updated]);
  const changedStationIds = new Set([
    ...movedBetween,
    ...changed.map(({ stationId }) => stationId),
  ]);
  const rerated = [...piles.updated, ...connectors.updated]
    .filter(({ before, fields }) => (before.ratedW === null) !== (fields.ratedW === null))
    .map(({ stationId }) => stationId);
  await inheritRemoval(tx, changedStationIds);
  await recountStations(tx, changedStationIds, now);
  return {
    changedStationIds,
    rearrangedStationIds: piles.updated
      .filter(({ before, fields }) => before.type !== fields.type)
      .map(({ stationId }) => stationId)
      .concat(movedBetween, rerated),
    newConnectorCodes: connectors.created.map(({ code }) => code),
  };
}
