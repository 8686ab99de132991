import { defineModule } from '../define-module.ts';
import { pullRoutes } from './routes.ts';
import { pullTables } from './tables.ts';
import { pullWorkers } from './workers.ts';

/** Fetches stations, statuses and totals from operators. */
export const pullsModule = defineModule({
  routes: pullRoutes,
  tables: pullTables,
  jobs: pullWorkers,
});

export { queuePull } from './record-pull.ts';
