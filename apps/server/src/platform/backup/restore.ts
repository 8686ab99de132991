import { sql } from 'kysely';
import type { Logger } from 'pino';
import type { Database } from '../db/db.ts';
import type { DiskSpace } from '../db/disk-space.ts';
import { applyMigrations, migrationLock } from '../db/migrate.ts';
import type { Session } from '../db/session.ts';
import { watchTables } from '../db/watch-tables.ts';
import { openQueue } from '../jobs/queue.ts';
import type { Registry } from '../registry.ts';
import { listOf, rootTables, configureTransaction } from './catalog.ts';
import type { Archive } from './read-archive.ts';
import { requireTarget } from './refusals.ts';
import { dropConstraints, emptySchema, keepGrants, makePartitions } from './schema.ts';
import { countRows, type Summary, summaryOf } from './summary.ts';
import { replaceJobs } from './waiting-jobs.ts';

export interface Restored extends Summary {
  /** Tables that someone added beside the platform's, which no migration can make. */
  skippedTables: string[];
}

/** In one transaction: builds the schema that the backup had, loads it, and migrates it to this release. */
export async function restore(
  database: Database,
  archive: Archive,
  { replace = false, log, registry }: { replace?: boolean; log: Logger; registry: Registry },
): Promise<Restored> {
  const { manifest } = archive;
  database.disk.requireRoom();
  await using session = await database.session();
  const { db } = session;
  // The lock is held until the session ends, so a server that starts meanwhile waits for the restored data.
  await sql`select pg_advisory_lock(${migrationLock})`.execute(db);
  await requireTarget(db, manifest, replace);
  // pg-boss makes its empty tables in transactions of its own.
  await (await openQueue(database.jobConnection, log)).boss.stop();

  await sql`begin`.execute(db);
  await configureTransaction(db);
  const grantAgain = await keepGrants(db);
  await emptySchema(db);
  await applyMigrations(db, manifest.migrations);
  const restored = await load(session, archive, database.disk);
  await replaceJobs(db, manifest.jobs);
  await sql`analyze ${listOf(await rootTables(db))}`.execute(db);
  await applyMigrations(db);
  await watchTables(db, registry.auditedTables);
  await grantAgain();
  await sql`commit`.execute(db);
  return restored;
}

async function load(
  { db, copyIn }: Session,
  { manifest, pieces }: Archive,
  disk: DiskSpace,
): Promise<Restored> {
  const bringRulesBack = await dropConstraints(db);
  // The backup has its own copy of the rows that migrations insert.
  await sql`truncate ${listOf(await rootTables(db))}`.execute(db);
  const tables = await makePartitions(db, manifest.tables);

  let rows = 0;
  for await (const piece of pieces()) {
    const table = tables.find(({ name }) => name === piece.table);
    if (!table) continue;
    disk.requireRoom();
    await copyIn(table, piece.rows);
    rows += countRows(piece);
  }
  await bringRulesBack();
  await sql`
    select setval(to_regclass(quote_ident(key)), value::bigint)
    from json_each_text(${JSON.stringify(manifest.sequences)}::text::json)`.execute(db);

  const skipped = manifest.tables.filter((table) => !tables.includes(table));
  return { ...summaryOf(manifest, rows), skippedTables: skipped.map(({ name }) => name) };
}
