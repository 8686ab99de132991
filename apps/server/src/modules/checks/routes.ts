import { rebuildStats } from '@evcs/contract/stats';
import { command } from '../../transports/http/route.ts';
import { requireOperatorInScope } from '../operators/index.ts';
import { rebuildStatsJob } from './rebuild-stats.ts';

export const checkRoutes = [
  command(rebuildStats, async ({ tx, jobs, viewer, input }) => {
    if (input.operatorId) await requireOperatorInScope(tx, viewer.scope, input.operatorId);
    await jobs.enqueue(tx, rebuildStatsJob, input);
    return null;
  }),
];
