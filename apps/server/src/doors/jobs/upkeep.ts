import { tidyEmbedded, tidyEmbeddedJob } from '../../platform/db/tidy-embedded.ts';
import { worker } from './worker.ts';

export const upkeepWorkers = [
  worker(tidyEmbeddedJob, async ({ db, config }) => {
    if (!config.DATABASE_URL) await tidyEmbedded(db);
  }),
];
