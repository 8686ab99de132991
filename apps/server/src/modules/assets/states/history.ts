import { addDays, dayOf, startOfDay } from '@evcs/domain/time';
import type { Db } from '../../../platform/db/db.ts';
import {
  dropPartitionsBefore,
  ensureMonths,
  monthSuffix,
} from '../../../platform/db/partitions.ts';
import { jobKind } from '../../../platform/jobs/job-kind.ts';
import { historyDays } from './next-state.ts';

export const prepareHistory = (db: Db, times: readonly Date[]): Promise<void> =>
  ensureMonths(db, 'connector_state_log', times);

export const purgeHistoryJob = jobKind({
  name: 'purge-status-history',
  label: { zh: '清理过期的状态记录', en: 'Purge old status history' },
  timeoutSeconds: 600,
  retries: 2,
  schedule: '40 3 * * *',
});

/** Drops each month once all of it is too old. */
export async function purgeHistory(db: Db, now: Date): Promise<void> {
  const oldestMonth = addDays(dayOf(now), -historyDays).slice(0, 7);
  await dropPartitionsBefore(db, 'connector_state_log', monthSuffix(oldestMonth));
  await db
    .deleteFrom('statusSpells')
    .where('lastSeenAt', '<', startOfDay(addDays(`${oldestMonth}-01`, -1)))
    .execute();
}
