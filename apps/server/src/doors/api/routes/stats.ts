import {
  exportStats,
  getAnalysis,
  getBusiestStations,
  getStats,
  rebuildStats,
} from '@evcs/contract/stats';
import { requireOperatorInScope } from '../../../modules/operators/queries.ts';
import { analyse } from '../../../modules/stats/analyse.ts';
import { rebuildStatsJob } from '../../../modules/stats/jobs.ts';
import { readBusiestStations, readStats } from '../../../modules/stats/read-stats.ts';
import { analysisTable } from '../../../modules/stats/sheets.ts';
import { download } from '../../../platform/export/download.ts';
import { command, route } from '../route.ts';

export const statsRoutes = [
  route(getStats, (call) => readStats(call, call.input)),
  route(getAnalysis, (call) => analyse(call, call.input)),
  route(exportStats, async (call) => {
    const { input, language } = call;
    const table = analysisTable(await analyse(call, input), input, language);
    return download(table, input.format, call.now());
  }),
  route(getBusiestStations, (call) => readBusiestStations(call, call.input)),
  command(rebuildStats, async ({ tx, jobs, viewer, input }) => {
    if (input.operatorId) await requireOperatorInScope(tx, viewer.scope, input.operatorId);
    await jobs.enqueue(tx, rebuildStatsJob, input);
    return null;
  }),
];
