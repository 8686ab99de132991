import { tidyEmbedded, tidyEmbeddedJob } from '../../platform/db/embedded/tidy-embedded.ts';
import { platformTables } from '../../platform/db/tables.ts';
import { forgetKeys, forgetKeysJob } from '../../platform/idempotency.ts';
import { worker } from '../../platform/jobs/job-kind.ts';
import { defineModule } from '../define-module.ts';
import { siteRoutes } from './routes.ts';

/** What a console learns before sign-in, and the upkeep of the platform's own tables. */
export const siteModule = defineModule({
  routes: siteRoutes,
  tables: platformTables,
  jobs: [
    worker(tidyEmbeddedJob, async ({ db, config }) => {
      if (!config.DATABASE_URL) await tidyEmbedded(db);
    }),
    worker(forgetKeysJob, ({ db, now }) => forgetKeys(db, now())),
  ],
});
