import { defineModule } from '../define-module.ts';
import { targetRoutes } from './routes.ts';
import { targetTables } from './tables.ts';

/** The year's targets, the register of townships, and the numbers of vehicles that the ratios need. */
export const targetsModule = defineModule({ routes: targetRoutes, tables: targetTables });

export { readProgress } from './progress.ts';
export { storeTargets, type Target } from './set-targets.ts';
export { storeTownships } from './townships.ts';
export { storeVehicleCounts } from './vehicle-counts.ts';
