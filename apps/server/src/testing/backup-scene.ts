import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { backUp } from '../platform/backup/back-up.ts';
import { openArchive } from '../platform/backup/read-archive.ts';
import { restore } from '../platform/backup/restore.ts';
import { readConfig } from '../platform/config.ts';
import type { Database } from '../platform/db/db.ts';
import { createLog } from '../platform/log.ts';
import { openServices } from '../platform/services.ts';
import { emptyDatabase } from './empty-database.ts';
import { sampleNow, seedSample } from './releases/sample.ts';

/** A running platform that holds the sample, and a folder for backups. */
export async function startBackupScene() {
  const held = new AsyncDisposableStack();
  const config = readConfig({ EVCS_LOG_LEVEL: 'error' });
  const log = createLog(config);
  const source = await emptyDatabase();
  const given = { config, log, demo: false, now: () => new Date(sampleNow) };
  const services = held.use(await openServices(source, given));
  const folder = held.use(await mkdtempDisposable(join(tmpdir(), 'evcs-backup-'))).path;
  await seedSample(services);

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
      restore(database, await openArchive(file), { replace, log }),
    close: () => held.disposeAsync(),
  };
}

export const closing = (database: Database): Database & AsyncDisposable => ({
  ...database,
  [Symbol.asyncDispose]: database.close,
});
