import { sql } from 'kysely';
import type { Db, Tx } from '../../../platform/db/db.ts';
import { checkSums } from '../../../platform/db/sums.ts';
import { lockStatuses } from '../states/status-spells.ts';
import { assetChanges, assetSums, resumAssets } from './asset-sums.ts';
import { connectorCounts, countyStates, resumStates, stationStates } from './state-sums.ts';

/**
 * Brings the sums into step with stations that have changed, under their operator's lock.
 * Do it last: the operator's statuses wait from here until the commit.
 */
export async function resumStations(
  tx: Tx,
  operatorId: string,
  stationIds: ReadonlySet<number>,
): Promise<void> {
  if (stationIds.size === 0) return;
  await resumAssets(tx, stationIds);
  await lockStatuses(tx, [operatorId]);
  await resumStates(tx, stationIds);
}

/** Rebuilds the sums from the assets alone. The caller holds the operator's lock. */
export async function rebuildStationSums(tx: Tx, operatorId: string): Promise<void> {
  const stations = await tx
    .selectFrom('stations')
    .select('id')
    .where('operatorId', '=', operatorId)
    .execute();
  const stationIds = new Set(stations.map(({ id }) => id));
  await tx.deleteFrom('stationAssetSums').where('operatorId', '=', operatorId).execute();
  await resumAssets(tx, stationIds);
  await lockStatuses(tx, [operatorId]);
  for (const table of ['stationStateSums', 'countyStateSums'] as const) {
    await tx.deleteFrom(table).where('operatorId', '=', operatorId).execute();
  }
  await resumStates(tx, stationIds);
}

export const checkStationSums = async (db: Db): Promise<string[]> => [
  ...(await checkSums(db, assetSums, assetChanges(sql`true`))),
  ...(await checkSums(db, stationStates, connectorCounts(sql`true`))),
  ...(await checkSums(db, countyStates, connectorCounts(sql`true`))),
];
