import { sql } from 'kysely';
import type { Db } from '../platform/db/db.ts';

/** Each table's rows and each sequence, in a form that is the same on either database. */
export const fingerprint = (db: Db): Promise<Record<string, string>> =>
  db.transaction().execute(async (tx) => {
    await sql`set local time zone 'UTC'`.execute(tx);
    const { rows: tables } = await sql<{ name: string }>`
      select tablename as name from pg_tables where schemaname = 'public'`.execute(tx);
    const sums = tables.map(
      ({ name }) => sql`
        select ${sql.lit(name)}, count(*) || ' ' || coalesce(md5(string_agg(digest, '' order by digest collate "C")), '')
        from (select md5((whole.*)::text) as digest from ${sql.id(name)} whole) digests`,
    );
    const sequences = sql`
      select sequencename::text as name, last_value::text as value from pg_sequences where schemaname = 'public'`;
    const { rows } = await sql<{ name: string; value: string }>`
      ${sql.join([sequences, ...sums], sql` union all `)}`.execute(tx);
    return Object.fromEntries(rows.map(({ name, value }) => [name, value]));
  });

/** The definitions of the indexes, constraints and triggers, and whether each is in force. */
export async function rulesOf(db: Db): Promise<string[]> {
  const { rows } = await sql<{ rule: string }>`
    with own as (select oid from pg_class where relnamespace = 'public'::regnamespace and not relispartition)
    select pg_get_indexdef(indexrelid) || indisvalid as rule from pg_index where indrelid in (table own)
    union all
    select conname || pg_get_constraintdef(oid) from pg_constraint where conrelid in (table own)
    union all
    select pg_get_triggerdef(oid) || tgenabled::text from pg_trigger where tgrelid in (table own) and not tgisinternal
    order by 1`.execute(db);
  return rows.map(({ rule }) => rule);
}
