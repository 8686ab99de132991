import { worker } from '../../platform/jobs/job-kind.ts';
import { defineModule } from '../define-module.ts';
import { checkBooksJob, requireBalancedBooks } from './check-books.ts';
import { rebuildStatistics, rebuildStatsJob, sumAfterUpgrade } from './rebuild-stats.ts';
import { checkRoutes } from './routes.ts';

/** Checks the stored sums against what they sum, and rebuilds them. */
export const checksModule = defineModule({
  routes: checkRoutes,
  jobs: [
    worker(checkBooksJob, requireBalancedBooks),
    worker(rebuildStatsJob, ({ db, data, signal }) => rebuildStatistics(db, data, signal)),
  ],
  upgrades: { sums: sumAfterUpgrade },
});

export { checkBooks } from './check-books.ts';
export { rebuildStatistics } from './rebuild-stats.ts';
