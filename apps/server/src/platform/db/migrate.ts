import { sql } from 'kysely';
import type { Registry } from '../registry.ts';
import { SetupError } from '../setup-error.ts';
import type { Db } from './db.ts';
import { migrations } from './migrations/index.ts';
import type { AuditedTables } from './table-policy.ts';
import { watchTables } from './watch-tables.ts';
import { ensurePinyin } from './pinyin.ts';

/** The advisory lock of whoever changes the schema. */
export const migrationLock = sql`hashtext('evcs migrations')`;

/** Applies the pending migrations, all or none, while other servers that are starting wait. */
export async function migrate(db: Db, audited: AuditedTables): Promise<void> {
  await db.transaction().execute(async (tx) => {
    await sql`select pg_advisory_xact_lock(${migrationLock})`.execute(tx);
    await applyMigrations(tx);
    await watchTables(tx, audited);
  });
}

/**
 * Applies migrations within the caller's transaction and lock. A restore first applies only those
 * that its backup had.
 */
export async function applyMigrations(tx: Db, wanted = Object.keys(migrations)): Promise<void> {
  await sql`create table if not exists migrations (
    name text primary key,
    applied_at timestamptz not null default now()
  )`.execute(tx);
  const applied = await appliedMigrations(tx);
  await ensurePinyin(tx);

  for (const [name, script] of Object.entries(migrations)) {
    if (applied.includes(name) || !wanted.includes(name)) continue;
    // PGlite takes one statement at a time, so the script is wrapped in a single block.
    await sql.raw(`do $migration$ begin ${script} end $migration$`).execute(tx);
    await tx.insertInto('migrations').values({ name }).execute();
  }
}

/** Refuses a database that is newer than this program. */
export async function appliedMigrations(db: Db): Promise<string[]> {
  const rows = await db.selectFrom('migrations').select('name').orderBy('name').execute();
  const names = rows.map(({ name }) => name);
  refuseNewer('the database', names);
  return names;
}

export function refuseNewer(subject: string, applied: readonly string[]): void {
  const unknown = applied.find((name) => !Object.hasOwn(migrations, name));
  if (unknown) {
    throw new SetupError(
      `${subject} is newer than this program (it has migration ${unknown}); upgrade evcs`,
    );
  }
}

/** Does the work that migrations left to the program, all or none, while other servers that are starting wait. */
export async function finishUpgrades(
  db: Db,
  upgrades: Registry['upgrades'],
  now: Date,
  say: (progress: string) => void = () => {},
): Promise<void> {
  await db.transaction().execute(async (tx) => {
    await sql`select pg_advisory_xact_lock(${migrationLock})`.execute(tx);
    const pending = await tx.deleteFrom('pendingUpgrades').returningAll().execute();
    for (const { name } of pending.toSorted((a, b) => a.position - b.position)) {
      const upgrade = upgrades[name];
      if (!upgrade) throw new Error(`No module does the upgrade ${name}`);
      await upgrade(tx, now, say);
    }
  });
}
