import {
  pullAllStationsJob,
  pullProgressJob,
  pullStationsJob,
  pullStatisticsJob,
  pullStatusesJob,
} from '../../modules/pulls/jobs.ts';
import { findFeedOperators } from '../../modules/pulls/queries.ts';
import type { JobKind } from '../../platform/jobs/job-kind.ts';
import type { Services } from '../../platform/services.ts';
import { pullProgress } from '../../workflows/pulls/pull-progress.ts';
import { pullStations } from '../../workflows/pulls/pull-stations.ts';
import { pullStatistics } from '../../workflows/pulls/pull-statistics.ts';
import { pullStatuses } from '../../workflows/pulls/pull-statuses.ts';
import { worker } from './worker.ts';

async function fanOut({ db, jobs }: Services, kind: JobKind, data: object): Promise<void> {
  for (const { id: operatorId } of await findFeedOperators(db)) {
    await jobs.enqueue(db, kind, { ...data, operatorId });
  }
}

export const pullWorkers = [
  worker(pullStationsJob, ({ data, ...run }) =>
    data.operatorId ? pullStations(run, data.operatorId, data) : fanOut(run, pullStationsJob, data),
  ),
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
