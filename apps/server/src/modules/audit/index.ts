import { defineModule } from '../define-module.ts';
import { systemLogRoutes } from './routes.ts';

/** The system log, which shows the audit trail. */
export const auditModule = defineModule({
  routes: systemLogRoutes,
});

export { logListing, logReaderOf } from './queries.ts';
export { logSheet } from './sheets.ts';
