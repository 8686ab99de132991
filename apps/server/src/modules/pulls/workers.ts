import { type JobKind, worker } from '../../platform/jobs/job-kind.ts';
import type { Services } from '../../platform/services.ts';
import {
  pullAllStationsJob,
  pullOwnersJob,
  pullProgressJob,
  pullStationsJob,
  pullStatisticsJob,
  pullStatusesJob,
} from '../links/index.ts';
import { pullOwners, queueOwnersPull } from './pull-owners.ts';
import { pullProgress } from './pull-progress.ts';
import { pullStations } from './pull-stations.ts';
import { pullStatistics } from './pull-statistics.ts';
import { pullStatuses } from './pull-statuses.ts';
import { findFeedOperators } from './queries.ts';

async function fanOut({ db, jobs }: Services, kind: JobKind, data: object): Promise<void> {
  for (const { id: operatorId } of await findFeedOperators(db)) {
    await jobs.enqueue(db, kind, { ...data, operatorId });
  }
}

export const pullWorkers = [
  worker(pullStationsJob, async ({ data, ...run }) => {
    if (!data.operatorId) return fanOut(run, pullStationsJob, data);
    if (data.full) await queueOwnersPull(run, data.operatorId);
    return pullStations(run, data.operatorId, data);
  }),
  worker(pullOwnersJob, ({ data, ...run }) => pullOwners(run, data.operatorId)),
  worker(pullAllStationsJob, (run) => fanOut(run, pullStationsJob, { full: true })),
  worker(pullStatusesJob, ({ data, ...run }) =>
    data.operatorId ? pullStatuses(run, data.operatorId) : fanOut(run, pullStatusesJob, data),
  ),
  worker(pullProgressJob, pullProgress),
  worker(pullStatisticsJob, ({ data, ...run }) =>
    data.operatorId
      ? pullStatistics(run, data.operatorId, data)
      : fanOut(run, pullStatisticsJob, data),
  ),
];
