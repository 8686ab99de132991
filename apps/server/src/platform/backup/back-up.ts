import { sql } from 'kysely';
import type { Database, Db } from '../db/db.ts';
import { appliedMigrations } from '../db/migrate.ts';
import { SetupError } from '../setup-error.ts';
import { version } from '../version.ts';
import {
  listOf,
  readSequences,
  rootTables,
  configureTransaction,
  storedTables,
} from './catalog.ts';
import { formatName, formatVersion, type Manifest, type Piece } from './manifest.ts';
import { countRows, type Summary, summaryOf } from './summary.ts';
import { readJobs } from './waiting-jobs.ts';
import { wholeLines } from './whole-lines.ts';
import { type Destination, writeArchive } from './write-archive.ts';

const pieceBytes = 1024 * 1024;

const nothingThere = (): SetupError =>
  new SetupError('this database holds no evcs data to back up; check DATABASE_URL');

/** Writes one moment of the database, while servers go on using it. It neither migrates nor changes it. */
export async function backUp(
  database: Database,
  destination: Destination,
): Promise<Summary & { bytes: number }> {
  await using session = await database.session();
  const { db } = session;
  const roots = await rootTables(db);
  if (!roots.includes('installation')) throw nothingThere();

  await sql`begin isolation level repeatable read, read only`.execute(db);
  // Lock before the first query takes the snapshot, so that none of its partitions can be dropped.
  await sql`lock table ${listOf(roots)} in access share mode`.execute(db);
  await configureTransaction(db);
  const manifest = await describe(db);

  let rows = 0;
  async function* records(): AsyncGenerator<Manifest | Piece> {
    yield manifest;
    for (const table of manifest.tables) {
      for await (const lines of wholeLines(session.copyOut(table), pieceBytes)) {
        const piece = { table: table.name, rows: lines.toString() };
        rows += countRows(piece);
        yield piece;
      }
    }
  }
  const bytes = await writeArchive(records(), destination);
  return { ...summaryOf(manifest, rows), bytes };
}

async function describe(db: Db): Promise<Manifest> {
  const migrations = await appliedMigrations(db);
  const { provinceCode, demo, dataKey, dataKeySealed } = await db
    .selectFrom('installation')
    .select(['provinceCode', 'demo', 'dataKey', 'dataKeySealed'])
    .executeTakeFirstOrThrow(nothingThere);
  return {
    format: formatName,
    formatVersion,
    release: version,
    takenAt: new Date().toISOString(),
    provinceCode,
    demo,
    sealedKey: dataKeySealed ? dataKey : null,
    migrations,
    tables: await storedTables(db),
    sequences: await readSequences(db),
    jobs: await readJobs(db),
  };
}
