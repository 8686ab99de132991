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

export type { StatsContext } from './context.ts';
export { changeOf, figuresOf, ratioOf } from './figures.ts';
export {
  groupColumn,
  groupings,
  groupKey,
  type Keys,
  nameGroups,
  nameOfGroup,
  rowsByKey,
  unknownKey,
} from './groups.ts';
export { compareOperators } from './like-for-like.ts';
export {
  type Measures,
  measuresFor,
  measuresOfOrders,
  noMeasures,
  orUnknown,
  presentUsage,
  type Shown,
  sumMeasures,
} from './measures.ts';
export { type Coverage, dataUpTo, isRecorded, readCoverage } from './periods/coverage.ts';
export { type Range, recentRange } from './periods/range.ts';
export { spansOf } from './periods/spans.ts';
export { compare, compareRange, type Window, windowOfDays, windowsOf } from './periods/windows.ts';
export { queryFigures, readRangeFigures } from './query-figures.ts';
export { queryUsage } from './query-usage.ts';
export { cutOffFor, inOrder } from './ranking.ts';
export { readRangeUsage, readStats } from './read-stats.ts';
export { countOrders, storeAndCount } from './rollups/count-orders.ts';
export { monthsToRebuild, rebuildMonth } from './rollups/rebuild-rollups.ts';
export { latestMonths, ofAnyOperator, usageRows } from './rollups/select-rollup.ts';
export { partLabels, totalLabel } from './sheets.ts';
export { analyse } from './analyse.ts';
export { readLoad } from './load.ts';
export { presentPrices } from './prices.ts';
