import { defineModule } from '../define-module.ts';
import { reportRoutes } from './routes.ts';
import { reportTables } from './tables.ts';

/** Reports of a month, a quarter, a half year, a year or a holiday, as a paper, a Word file and a workbook. */
export const reportsModule = defineModule({
  routes: reportRoutes,
  tables: reportTables,
});

export { storeDraft } from './drafts.ts';
