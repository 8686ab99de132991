import { purgeRuns, purgeRunsJob } from '../../modules/tasks/purge-runs.ts';
import { tidyEmbedded, tidyEmbeddedJob } from '../../platform/db/tidy-embedded.ts';
import {
  checkBooksJob,
  requireBalancedBooks,
} from '../../workflows/money/require-balanced-books.ts';
import { worker } from './worker.ts';

export const upkeepWorkers = [
  worker(tidyEmbeddedJob, async ({ db, config }) => {
    if (!config.DATABASE_URL) await tidyEmbedded(db);
  }),
  worker(purgeRunsJob, ({ db, now }) => purgeRuns(db, now())),
  worker(checkBooksJob, ({ db }) => requireBalancedBooks(db)),
];
