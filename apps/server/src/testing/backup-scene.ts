import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { registry } from '../modules.ts';
import { backUp } from '../platform/backup/back-up.ts';
import { openArchive } from '../platform/backup/read-archive.ts';
import { restore } from '../platform/backup/restore.ts';
import { readConfig } from '../platform/config.ts';
import type { Database } from '../platform/db/db.ts';
import { forgetKeysJob } from '../platform/idempotency.ts';
import { createLog } from '../platform/monitoring/log.ts';
import { openServices } from '../platform/services.ts';
import { emptyDatabase } from './empty-database.ts';
import { sampleNow, seedSample } from './releases/sample.ts';
import { onPostgres } from './test-platform.ts';

/** A platform that holds the sample and a waiting job, and a folder for backups. */
export async function startBackupScene() {
  const held = new AsyncDisposableStack();
  const config = readConfig({ EVCS_LOG_LEVEL: 'error' });
  const log = createLog(config);
  const source = held.use(closing(await emptyDatabase()));
  const given = { config, registry, log, demo: false, now: () => new Date(sampleNow) };
  const services = held.use(await openServices({ ...source, close: async () => {} }, given));
  const folder = held.use(await mkdtempDisposable(join(tmpdir(), 'evcs-backup-'))).path;
  await seedSample(services);
  await services.jobs.enqueue(source.db, forgetKeysJob, {}, { afterSeconds: 60 });
  // Their timers would write on the one connection, within a backup's transaction.
  if (!onPostgres) await services[Symbol.asyncDispose]();

  let count = 0;
  return {
    source,
    services,
    folder,
    async backupOf(database: Database): Promise<string> {
      const file = join(folder, `${++count}.evcs`);
      await backUp(database, { file });
      return file;
    },
    restoreTo: async (database: Database, file: string, replace = false) =>
      restore(database, await openArchive(file), { replace, log, registry }),
    close: () => held.disposeAsync(),
  };
}

export const closing = (database: Database): Database & AsyncDisposable => ({
  ...database,
  [Symbol.asyncDispose]: database.close,
});
