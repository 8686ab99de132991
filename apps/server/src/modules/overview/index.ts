import { getAttention, getOverview } from '@evcs/contract/overview';
import { inSnapshot } from '../../platform/db/transact.ts';
import { route } from '../../transports/http/route.ts';
import { defineModule } from '../define-module.ts';
import { readAttention } from './attention.ts';
import { readOverview } from './read-overview.ts';

/** What the home pages and the wall display say of a place. */
export const overviewModule = defineModule({
  routes: [
    route(getOverview, (call) =>
      inSnapshot(call.db, (db) => readOverview({ ...call, db }, call.input)),
    ),
    route(getAttention, (call) => readAttention(call, call.input)),
  ],
});
