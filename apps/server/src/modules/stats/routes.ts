import { exportStats, getAnalysis, getBusiestStations, getStats } from '@evcs/contract/stats';
import { inSnapshot } from '../../platform/db/transact.ts';
import { download } from '../../platform/export/download.ts';
import { type Call, route } from '../../transports/http/route.ts';
import { analyse } from './analyse.ts';
import { readBusiestStations, readStats } from './read-stats.ts';
import { analysisTable } from './sheets.ts';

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
];
