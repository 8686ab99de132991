import type { PullKind } from '@evcs/contract/pulls';
import type { Insertable } from 'kysely';
import type { Db } from '../../platform/db/db.ts';
import type { Tables } from '../../platform/db/tables.ts';
import type { JobQueue } from '../../platform/jobs/queue.ts';
import { pullStationsJob, pullStatisticsJob, pullStatusesJob } from '../links/index.ts';

type Change = Omit<Insertable<Tables['pulls']>, 'operatorId' | 'kind'>;

/** Fields that the change leaves out stay as they were. */
export async function recordPull(
  db: Db,
  operatorId: string,
  kind: PullKind,
  change: Change,
): Promise<void> {
  await db
    .insertInto('pulls')
    .values({ operatorId, kind, ...change })
    .onConflict((conflict) => conflict.columns(['operatorId', 'kind']).doUpdateSet(change))
    .execute();
}

/** Queues a pull outside the schedule. */
export async function queuePull(
  db: Db,
  { enqueue }: JobQueue,
  operatorId: string,
  kind: PullKind,
): Promise<void> {
  await recordPull(db, operatorId, kind, { state: 'queued', cause: null });
  if (kind === 'statuses') await enqueue(db, pullStatusesJob, { operatorId });
  else if (kind === 'statistics') await enqueue(db, pullStatisticsJob, { operatorId, again: true });
  else await enqueue(db, pullStationsJob, { operatorId, full: kind === 'allStations' });
}
