import { worker } from '../../platform/jobs/job-kind.ts';
import { defineModule } from '../define-module.ts';
import { feedRoutes } from './routes.ts';
import { feedTables } from './tables.ts';
import { tidyFeed, tidyFeedJob } from './tokens.ts';

/** Takes operators' pushes, and hands each kind to the module that stores it. */
export const feedModule = defineModule({
  routes: feedRoutes,
  tables: feedTables,
  jobs: [
    worker(tidyFeedJob, ({ db, config, now }) => tidyFeed(db, config.EVCS_MESSAGE_DAYS, now())),
  ],
});

export { ClockWatch } from './clock-watch.ts';
export { type LoggedMessage, openFeedLog } from './feed-log.ts';
export { isLive, requireActiveOperator } from './operator-status.ts';
export { createPushReceiver, readRefusedMessage } from './receive-push.ts';
export { receiveStations } from './receive-stations.ts';
export { receiveTokenRequest } from './receive-token-request.ts';
export { refusals } from './refusals.ts';
export { findTokens } from './tokens.ts';
