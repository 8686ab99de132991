import { dayOf } from '@evcs/domain/time';
import { sql } from 'kysely';
import type { Db, Tx } from '../../../platform/db/db.ts';
import { checkSums } from '../../../platform/db/sums.ts';
import { transact } from '../../../platform/db/transact.ts';
import type { Services } from '../../../platform/services.ts';
import { lockOperator } from '../../operators/index.ts';
import { findDueStations, refreshService } from '../register/refresh-service.ts';
import { lockStatuses } from '../states/status-spells.ts';
import { assetEvents, assetSums, resumAssets } from './asset-sums.ts';
import { connectorCounts, countyStates, resumStates, stationStates } from './state-sums.ts';

/**
 * Brings the sums into step with stations that have changed, under their operator's lock.
 * Do it last: the operator's statuses wait from here until the commit.
 */
export async function resumStations(
  tx: Tx,
  operatorId: string,
  stationIds: ReadonlySet<number>,
  now: Date,
): Promise<void> {
  if (stationIds.size === 0) return;
  await refreshService(tx, stationIds, dayOf(now));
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

/** Puts in service whatever has reached its in-service date. */
export async function startService({ db, now }: Pick<Services, 'db' | 'now'>): Promise<void> {
  for (const [operatorId, due] of await findDueStations(db, dayOf(now()))) {
    await transact(db, async (tx) => {
      await lockOperator(tx, operatorId);
      await resumStations(tx, operatorId, new Set(due.map(({ stationId }) => stationId)), now());
    });
  }
}

export const checkStationSums = async (db: Db): Promise<string[]> => [
  ...(await checkSums(db, assetSums, assetEvents())),
  ...(await checkSums(db, stationStates, connectorCounts(sql`true`))),
  ...(await checkSums(db, countyStates, connectorCounts(sql`true`))),
];
