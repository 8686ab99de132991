import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { PGlite, type PGliteOptions } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { PGliteDialect } from 'kysely';
import { fromPglite } from 'pg-boss';
import { SetupError } from '../../setup-error.ts';
import { createDb, type Database, parsers } from '../db.ts';
import { diskLimits, DiskSpace, megabyte, watchDirectory } from '../disk-space.ts';
import { embeddedSession } from '../session.ts';
import { filesIn, syncParents, syncTree } from './embedded-files.ts';

/** By default the write-ahead log would grow to a gigabyte. */
const postgresqlconf = ['max_wal_size = 128MB', 'min_wal_size = 32MB'];

/** Even a start that only serves readers writes a few small files. */
const bytesToOpen = 2 * megabyte;

export class DirectoryLockedError extends SetupError {}

export interface EmbeddedDatabase extends Database {
  pglite: PGlite;
}

/** Starts the database in memory, unless the options name a directory. */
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
    disk: new DiskSpace(),
    jobConnection: { db: fromPglite(pglite), backend: 'pglite' },
    listen: (channel, onPayload) => pglite.listen(channel, onPayload),
    session: async () => embeddedSession(pglite, db),
    close: () => db.destroy(),
  };
}

/** With `isSynced`, a commit is on the disk before it is acknowledged. */
export async function openEmbedded(
  directory: string,
  syncing: { isSynced: boolean },
): Promise<Database> {
  await using opened = new AsyncDisposableStack();
  const firstMade = makeDirectory(directory);
  opened.use(lockDirectory(directory));
  const disk = opened.use(watchDirectory(directory));
  const files = join(directory, 'pglite');
  const isNew = !existsSync(files);
  const needed = isNew ? diskLimits.fullBytes : bytesToOpen;
  if ((disk.freeBytes ?? 0) < needed) {
    throw new SetupError(
      `the disk of ${directory} is full; the database needs ${needed / megabyte} MB free to start`,
    );
  }
  if (isNew) {
    // PGlite takes any directory with a PG_VERSION for a whole database, so a new one is made under another name.
    const draft = `${files}.new`;
    rmSync(draft, { recursive: true, force: true });
    await (await PGlite.create(filesIn(draft, { isSynced: false }))).close();
    if (syncing.isSynced) syncTree(draft);
    renameSync(draft, files);
    if (syncing.isSynced) syncParents(files, dirname(firstMade ?? directory));
  }
  const database = await startEmbedded(filesIn(files, syncing));
  opened.defer(database.close);
  const kept = opened.move();
  return { ...database, disk, close: () => kept.disposeAsync() };
}

const cannotWrite = (directory: string, cause: unknown): SetupError =>
  new SetupError(`cannot write in ${directory} (${String(cause)}); check EVCS_DATA_DIR`);

/** Creates the directory, and returns the outermost one that did not exist before. */
function makeDirectory(directory: string): string | undefined {
  try {
    return mkdirSync(directory, { recursive: true, mode: 0o700 });
  } catch (cause) {
    throw cannotWrite(directory, cause);
  }
}

/**
 * PGlite does not guard its directory, and two processes in one lose rows silently.
 * SQLite's lock belongs to the operating system, which releases it even after `kill -9`.
 */
function lockDirectory(directory: string): DatabaseSync {
  let lock: DatabaseSync;
  try {
    lock = new DatabaseSync(join(directory, 'lock'));
  } catch (cause) {
    throw cannotWrite(directory, cause);
  }
  try {
    // A journal on disk would need room, and a full disk would then be mistaken for a lock.
    lock.exec('pragma journal_mode = memory; begin exclusive');
    return lock;
  } catch {
    lock.close();
    throw new DirectoryLockedError(`the data directory ${directory} is locked by a running evcs`);
  }
}
