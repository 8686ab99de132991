import type { ChangeSource } from '@evcs/domain/register';
import { sql } from 'kysely';
import type { Tx } from '../../platform/db/db.ts';
import { rehearse, transact } from '../../platform/db/transact.ts';
import type { Services } from '../../platform/services.ts';
import {
  locateStation,
  stationCodeOf,
  type StationDraft,
  type StationOutcome,
  storeEquipment,
  storeStations,
  storeTariffs,
} from '../assets/index.ts';
import { lockOperator } from '../operators/index.ts';
import { registerOwners } from '../owners/index.ts';
import { followChanges } from './follow-changes.ts';

export interface StationBatch {
  operatorId: string;
  stations: readonly StationDraft[];
  /** `push` by default. */
  source?: ChangeSource;
  /** Says what would happen, and changes nothing. */
  dryRun?: boolean;
}

/**
 * The one path for stations with their piles and connectors. Orders that were waiting for them move
 * in the same transaction. The outcomes are in the order of the drafts.
 */
export function saveStations(
  services: Pick<Services, 'db' | 'province' | 'now'>,
  batch: StationBatch,
): Promise<StationOutcome[]> {
  return (batch.dryRun ? rehearse : transact)(services.db, (tx) =>
    saveStationsIn(tx, services, batch),
  );
}

/** Does the same as `saveStations`, within the caller's transaction. */
export async function saveStationsIn(
  tx: Tx,
  { province, now }: Pick<Services, 'province' | 'now'>,
  { operatorId, stations: drafts, source = 'push', dryRun }: StationBatch,
): Promise<StationOutcome[]> {
  const located = await Promise.all(
    drafts.map(async (draft) => ({ draft, place: await locateStation(province, draft) })),
  );

  await lockOperator(tx, operatorId);
  // All that follows finds its rows by key. During a first pull, the planner still takes the tables to be small.
  await sql`select set_config('enable_seqscan', 'off', true), set_config('random_page_cost', '1.1', true)`.execute(
    tx,
  );
  const origin = { operatorId, source, now: now() };
  const stations = await storeStations(tx, operatorId, located, origin.now);
  const equipment = await storeEquipment(tx, origin, stations);
  const repriced = await storeTariffs(tx, stations, origin.now);
  const changedOwners = await registerOwners(
    tx,
    operatorId,
    stations.flatMap(({ ownerCode: code, result, drafts: own }) => {
      const owner = own.findLast((draft) => draft.owner)?.owner;
      return owner || result !== 'unchanged' ? [{ ...owner, code }] : [];
    }),
  );
  if (!dryRun) {
    const changed = stations.filter(({ result }) => result !== 'unchanged').map(({ id }) => id);
    await followChanges(tx, origin, [...changed, ...equipment.changedStationIds], {
      stationNames: stations
        .filter(({ hasNewName }) => hasNewName)
        .flatMap(({ code, name }) => [code, name]),
      newIds: new Set(stations.filter(({ result }) => result === 'created').map(({ id }) => id)),
      pileCodes: equipment.newPileCodes,
      connectorCodes: equipment.newConnectorCodes,
      locallyNumbered: source === 'file' ? equipment.locallyNumbered : [],
    });
  }

  const byCode = new Map(stations.map((station) => [station.code, station]));
  const reported = new Set<string>();
  return drafts.map(stationCodeOf).map((code): StationOutcome => {
    const station = byCode.get(code);
    const place = { cityCode: station?.cityCode ?? null, countyCode: station?.countyCode ?? null };
    // When a station has several drafts, the first one's outcome reports everything that happened to it.
    if (!station || reported.has(code))
      return { code, result: 'unchanged', warnings: [], ...place };
    reported.add(code);
    const hasOtherChange =
      equipment.changedStationIds.has(station.id) ||
      repriced.has(station.id) ||
      (changedOwners.has(station.ownerCode) && station.drafts.some(({ owner }) => owner));
    return {
      code,
      result: station.result === 'unchanged' && hasOtherChange ? 'updated' : station.result,
      warnings: station.warnings,
      ...place,
    };
  });
}
