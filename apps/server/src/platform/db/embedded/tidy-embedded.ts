import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import { jobKind } from '../../jobs/job-kind.ts';
import type { Db } from '../db.ts';

export const tidyEmbeddedJob = jobKind({
  name: 'tidy-embedded-database',
  label: { zh: '整理内置数据库', en: 'Tidy the embedded database' },
  timeoutSeconds: 600,
  retries: 0,
  schedule: '*/10 * * * *',
});

/** PGlite has no autovacuum. This does its work on the tables that have grown by a tenth since the last time. */
export async function tidyEmbedded(db: Db): Promise<void> {
  const { rows } = await sql<{ name: string }>`
    select oid::regclass::text as name from pg_class
    where relkind = 'r' and relnamespace::regnamespace::text in ('public', 'pgboss')
      and pg_relation_size(oid) / 8192 > relpages * 1.1 + 2`.execute(db);
  for (const { name } of rows) {
    await sql`vacuum analyze ${sql.raw(name)}`.execute(db);
    // PGlite's queries block the event loop, so let requests run between tables.
    await setImmediate();
  }
}
