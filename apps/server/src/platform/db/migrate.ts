import { sql } from 'kysely';
import { SetupError } from '../setup-error.ts';
import type { Db } from './db.ts';
import { migrations } from './migrations/index.ts';
import { watchTables } from './watch-tables.ts';

/** Applies the pending migrations, all or none, while other servers that are starting wait. */
export async function migrate(db: Db): Promise<void> {
  await db.transaction().execute(async (tx) => {
    await sql`select pg_advisory_xact_lock(hashtext('evcs migrations'))`.execute(tx);
    await sql`create table if not exists migrations (
      name text primary key,
      applied_at timestamptz not null default now()
    )`.execute(tx);

    const applied = (await tx.selectFrom('migrations').select('name').execute()).map(
      ({ name }) => name,
    );
    const unknown = applied.find((name) => !(name in migrations));
    if (unknown) {
      throw new SetupError(
        `the database is newer than this program (it has migration ${unknown}); upgrade evcs`,
      );
    }

    for (const [name, script] of Object.entries(migrations)) {
      if (applied.includes(name)) continue;
      // PGlite takes one statement at a time, and a block is one.
      await sql.raw(`do $migration$ begin ${script} end $migration$`).execute(tx);
      await tx.insertInto('migrations').values({ name }).execute();
    }
    await watchTables(tx);
  });
}
