import type { PullKind } from '@evcs/contract/pulls';
import type { Db } from '../../platform/db/db.ts';
import type { JobQueue } from '../../platform/jobs/queue.ts';
import { pullStationsJob, pullStatisticsJob, pullStatusesJob } from '../links/index.ts';
import { recordPull } from './record-pull.ts';

/** A pull outside the schedule. */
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
