import { getStats } from '@evcs/contract/stats';
import { readStats } from '../../../modules/stats/read-stats.ts';
import { route } from '../route.ts';

export const statsRoutes = [
  route(getStats, ({ db, viewer, province, input }) => readStats(db, viewer, province, input)),
];
