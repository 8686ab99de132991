import { worker } from '../../platform/jobs/job-kind.ts';
import { defineModule } from '../define-module.ts';
import { purgeRuns, purgeRunsJob } from './record-run.ts';
import { taskRoutes } from './routes.ts';
import { taskTables } from './tables.ts';

/** Scheduled tasks and their run history. */
export const tasksModule = defineModule({
  routes: taskRoutes,
  tables: taskTables,
  jobs: [worker(purgeRunsJob, purgeRuns)],
});

export { installTasks } from './install-tasks.ts';
export { recordRun } from './record-run.ts';
