import { defineModule } from '../define-module.ts';
import { reportRoutes } from './routes.ts';
import { reportTables } from './tables.ts';

/** Monthly reports. */
export const reportsModule = defineModule({
  routes: reportRoutes,
  tables: reportTables,
});
