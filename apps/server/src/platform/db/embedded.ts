import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { PGlite, type PGliteOptions } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { PGliteDialect } from 'kysely';
import { SetupError } from '../setup-error.ts';
import { createDb, type Database, parsers } from './db.ts';
import { embeddedSession } from './session.ts';
import { fromPglite } from 'pg-boss';

/** By default the write-ahead log would grow to a gigabyte. */
const postgresqlconf = ['max_wal_size = 128MB', 'min_wal_size = 32MB'];

export class DirectoryLockedError extends SetupError {}

export interface EmbeddedDatabase extends Database {
  pglite: PGlite;
}

/** In memory, unless the options name a directory. */
export async function startEmbedded(options: PGliteOptions): Promise<EmbeddedDatabase> {
  const pglite = await PGlite.create({
    ...options,
    parsers,
    extensions: { pg_trgm },
    postgresqlconf,
  });
  const db = createDb(new PGliteDialect({ pglite }));
  return {
    db,
    apiDb: db,
    pglite,
    jobConnection: { db: fromPglite(pglite), backend: 'pglite' },
    listen: (channel, onPayload) => pglite.listen(channel, onPayload),
    session: async () => embeddedSession(pglite, db),
    close: () => db.destroy(),
  };
}

export async function openEmbedded(directory: string): Promise<Database> {
  const lock = lockDirectory(directory);
  const database = await startEmbedded({ dataDir: join(directory, 'pglite') });
  return { ...database, close: () => database.close().finally(() => lock.close()) };
}

/**
 * PGlite does not guard its directory, and two processes in one lose rows silently.
 * SQLite's lock belongs to the operating system, which releases it even after `kill -9`.
 */
function lockDirectory(directory: string): DatabaseSync {
  let lock: DatabaseSync;
  try {
    mkdirSync(directory, { recursive: true, mode: 0o700 });
    lock = new DatabaseSync(join(directory, 'lock'));
  } catch (cause) {
    throw new SetupError(`cannot write in ${directory} (${String(cause)}); check EVCS_DATA_DIR`);
  }
  try {
    lock.exec('begin exclusive');
    return lock;
  } catch {
    lock.close();
    throw new DirectoryLockedError(`the data directory ${directory} is locked by a running evcs`);
  }
}
