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
import { inSnapshot } from '../../../platform/db/transact.ts';
import { download } from '../../../platform/export/download.ts';
import { type Call, command, route } from '../route.ts';

const read = (call: Call<typeof getAnalysis | typeof exportStats>) =>
  inSnapshot(call.db, (db) => analyse({ ...call, db }, call.input));

export const statsRoutes = [
  route(getStats, (call) => readStats(call, call.input)),
  route(getAnalysis, read),
  route(exportStats, async (call) => {
    const { input, language } = call;
    const table = analysisTable(await read(call), input, language);
    return download(table, input.format, call.now());
  }),
  route(getBusiestStations, (call) => readBusiestStations(call, call.input)),
  command(rebuildStats, async ({ tx, jobs, viewer, input }) => {
    if (input.operatorId) await requireOperatorInScope(tx, viewer.scope, input.operatorId);
    await jobs.enqueue(tx, rebuildStatsJob, input);
    return null;
  }),
];
