import { defineModule } from '../define-module.ts';
import { checkRollups } from './rollups/check-rollups.ts';
import { statsRoutes } from './routes.ts';
import { statsTables } from './tables.ts';

/** Roll-ups of the orders, and the engine that reads them. */
export const statsModule = defineModule({
  routes: statsRoutes,
  tables: statsTables,
  checks: [checkRollups],
});

export { divide } from './divide.ts';
export { ratioOf } from './figures.ts';
export { groupings, type Keys, rowsByKey } from './groupings.ts';
export { groupColumn, groupKey, nameOfGroup, unknownKey } from './groups.ts';
export { measuresOfRollup, noMeasures, presentUsage } from './measures.ts';
export { readClock } from './periods/clock.ts';
export { monthsAndDays, type Range, recentRange } from './periods/range.ts';
export { compare, windowOfDays } from './periods/windows.ts';
export { readStats } from './read-stats.ts';
export type { Reader } from './reader.ts';
export { countOrders } from './rollups/count-orders.ts';
export { monthsToRebuild, rebuildMonth } from './rollups/rebuild-rollups.ts';
export { partLabels, totalLabel } from './sheets.ts';
export { sumOrders, sumUsage } from './sum-usage.ts';
export type { Measures } from './tables.ts';
export { ofAnyOperator, usageRows } from './usage-rows.ts';
