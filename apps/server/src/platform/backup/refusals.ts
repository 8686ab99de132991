import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Config } from '../config.ts';
import type { Db } from '../db/db.ts';
import { appliedMigrations, refuseNewer } from '../db/migrate.ts';
import { watchdogName } from '../db/postgres/watchdog.ts';
import { SetupError } from '../setup-error.ts';
import { createVault } from '../vault.ts';
import { rootTables } from './catalog.ts';
import type { Manifest } from './manifest.ts';

/** Refuses a backup on which this program, with these settings, could not then start. */
export function requireUsable(backup: Manifest, config: Config, demo: boolean): void {
  refuseNewer(`the backup, from evcs ${backup.release},`, backup.migrations);
  if (backup.demo !== demo) {
    throw new SetupError(
      backup.demo
        ? "the backup holds the demo's data; add --demo"
        : 'the backup holds real data; leave out --demo',
    );
  }
  if (!demo && config.EVCS_PROVINCE && config.EVCS_PROVINCE !== backup.provinceCode) {
    throw new SetupError(
      `EVCS_PROVINCE is ${config.EVCS_PROVINCE}, but the backup is of ${backup.provinceCode}`,
    );
  }
  try {
    if (backup.sealedKey) createVault(config.EVCS_SECRET_KEY ?? '').open(backup.sealedKey);
  } catch {
    throw new SetupError(
      "EVCS_SECRET_KEY must be the key that this backup's secrets were sealed with",
    );
  }
}

/** Refuses a database that is in use, that is not ours, or whose data nobody asked to erase. */
export async function requireTarget(db: Db, backup: Manifest, replace: boolean): Promise<void> {
  await requireAlone(db);
  const tables = await rootTables(db);
  if (tables.length === 0) return;
  if (!tables.includes('installation') || !tables.includes('migrations')) {
    throw new SetupError(
      `the database has tables that are not evcs's, such as ${tables[0]}; check DATABASE_URL`,
    );
  }
  await appliedMigrations(db);

  // A database without accounts and operators holds no other data either.
  const { accounts, operators, demo } = await db
    .selectNoFrom([
      sql<number>`(select count(*) from accounts)`.as('accounts'),
      sql<number>`(select count(*) from operators)`.as('operators'),
      sql<boolean | null>`(select demo from installation)`.as('demo'),
    ])
    .executeTakeFirstOrThrow();
  if (accounts + operators === 0) return;
  if (backup.demo && !demo) {
    throw new SetupError(
      "the database holds real data, which the demo's never replaces; check DATABASE_URL",
    );
  }
  if (!replace) {
    throw new SetupError(
      `the database already holds data (accounts: ${accounts}, operators: ${operators}); restore into an empty one, or add --replace to erase it`,
    );
  }
}

/** Only this role's connections count, so a monitoring agent is no obstacle. */
async function requireAlone(db: Db, chances = 10): Promise<void> {
  const { rows } = await sql`
    select pid from pg_stat_activity
    where datname = current_database() and usename = session_user
      and backend_type = 'client backend' and pid <> pg_backend_pid()
      and application_name <> ${watchdogName}`.execute(db);
  if (rows.length === 0) return;
  if (chances === 0) {
    throw new SetupError(
      `the database is in use (other connections: ${rows.length}); stop every evcs server first`,
    );
  }
  // A server that has just stopped is listed for a moment longer.
  await sleep(200);
  await requireAlone(db, chances - 1);
}
