import { worker } from '../../platform/jobs/job-kind.ts';
import { defineModule } from '../define-module.ts';
import { purgePower, purgePowerJob } from './retention.ts';
import { powerRoutes } from './routes.ts';
import { powerTables } from './tables.ts';

/** The real-time power of stations, piles and connectors. */
export const powerModule = defineModule({
  routes: powerRoutes,
  tables: powerTables,
  jobs: [worker(purgePowerJob, purgePower)],
});

export type { PowerReport } from './judge-power.ts';
export { recordPower } from './record-power.ts';
