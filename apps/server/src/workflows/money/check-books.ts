import { checkStationSums } from '../../modules/assets/sums/resum-stations.ts';
import { checkLedger } from '../../modules/ledger/check-ledger.ts';
import { checkAvailabilitySums } from '../../modules/stats/availability/sums.ts';
import { checkRollups } from '../../modules/stats/rollups/check-rollups.ts';
import type { Db } from '../../platform/db/db.ts';
import { inSnapshot } from '../../platform/db/transact.ts';

/** Whatever in the stored figures does not add up. It can run while servers are booking. */
export const checkBooks = (db: Db): Promise<string[]> =>
  inSnapshot(db, async (tx) => [
    ...(await checkLedger(tx)),
    ...(await checkRollups(tx)),
    ...(await checkStationSums(tx)),
    ...(await checkAvailabilitySums(tx)),
  ]);
