import { measureAvailability } from '../../modules/stats/availability/measure.ts';
import { measureAvailabilityJob, rebuildStatsJob } from '../../modules/stats/jobs.ts';
import { rebuildStatistics } from '../../workflows/stats/rebuild-stats.ts';
import { worker } from './worker.ts';

export const statsWorkers = [
  worker(measureAvailabilityJob, ({ db, now, signal }) => measureAvailability(db, now(), signal)),
  worker(rebuildStatsJob, ({ db, data, signal }) => rebuildStatistics(db, data, signal)),
];
