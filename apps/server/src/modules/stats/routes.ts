import { exportLoad, getLoad } from '@evcs/contract/load';
import { exportPrices, getPrices, getPriceSpread } from '@evcs/contract/prices';
import { exportStats, getAnalysis, getBusiestStations, getStats } from '@evcs/contract/stats';
import { inSnapshot } from '../../platform/db/transact.ts';
import { download } from '../../platform/export/download.ts';
import { route } from '../../transports/http/route.ts';
import { analyse } from './analyse.ts';
import type { StatsContext } from './context.ts';
import { readLoad } from './load.ts';
import { readPriceSpread } from './price-spread.ts';
import { readPrices } from './prices.ts';
import { readBusiestStations, readStats } from './read-stats.ts';
import { analysisTable, loadTable, priceTable } from './sheets.ts';

/** An answer takes several statements, whose figures must agree with each other. */
const atOnce = <Answer>(call: StatsContext, read: (context: StatsContext) => Promise<Answer>) =>
  inSnapshot(call.db, (db) => read({ ...call, db }));

export const statsRoutes = [
  route(getStats, (call) => atOnce(call, (context) => readStats(context, call.input))),
  route(getAnalysis, (call) => atOnce(call, (context) => analyse(context, call.input))),
  route(exportStats, async ({ input, ...call }) => {
    const analysis = await atOnce(call, (context) =>
      analyse(context, { ...input, page: 1 }, input.rows ?? 'items'),
    );
    return download(analysisTable(analysis, input, call.language), input.format, call.now());
  }),
  route(getPrices, (call) => atOnce(call, (context) => readPrices(context, call.input))),
  route(getPriceSpread, (call) => atOnce(call, (context) => readPriceSpread(context, call.input))),
  route(exportPrices, async ({ input, ...call }) => {
    const prices = await atOnce(call, (context) =>
      readPrices(context, { ...input, page: 1 }, true),
    );
    return download(priceTable(prices, input, call.language), input.format, call.now());
  }),
  route(getLoad, (call) => atOnce(call, (context) => readLoad(context, call.input))),
  route(exportLoad, async ({ input, ...call }) => {
    const load = await atOnce(call, (context) => readLoad(context, input));
    return download(loadTable(load, input.rows, call.language), input.format, call.now());
  }),
  route(getBusiestStations, (call) => readBusiestStations(call, call.input)),
];
