import { worker } from '../../platform/jobs/job-kind.ts';
import { defineModule } from '../define-module.ts';
import { auditData, auditDataJob } from './nightly.ts';
import { dataAuditRoutes } from './routes.ts';
import { dataAuditTables } from './tables.ts';

/** The nightly search for figures that cannot be true, and what officials decide about its findings. */
export const dataAuditModule = defineModule({
  routes: dataAuditRoutes,
  tables: dataAuditTables,
  jobs: [worker(auditDataJob, (run) => auditData(run, run.signal))],
});

export { auditData } from './nightly.ts';
export {
  selectIdsUnderFindings,
  selectOpenFindings,
  selectOrdersUnderFindings,
} from './queries.ts';
