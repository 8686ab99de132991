import { tidyFeed, tidyFeedJob } from '../../modules/feed/tidy-feed.ts';
import { worker } from './worker.ts';

export const feedWorkers = [
  worker(tidyFeedJob, ({ db, config, now }) => tidyFeed(db, config.EVCS_MESSAGE_DAYS, now())),
];
