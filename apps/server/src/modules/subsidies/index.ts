import { defineModule } from '../define-module.ts';
import { subsidyRoutes } from './routes.ts';
import { subsidyTables } from './tables.ts';

/** Rules for members' subsidies, and the applications that they make. */
export const subsidiesModule = defineModule({
  routes: subsidyRoutes,
  tables: subsidyTables,
});

export { applyForSubsidies, type Earning } from './apply.ts';
export { awardOf } from './award.ts';
export {
  type Application,
  closeApplications,
  findHeld,
  markApproved,
  markRejected,
  markWithdrawn,
  requireApplications,
} from './decide.ts';
export { findLimits } from './find-limits.ts';
export { addRule, lockRules } from './rules.ts';
