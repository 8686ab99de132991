import { sql } from 'kysely';
import type { Db } from '../db/db.ts';
import { quoteName } from '../db/session.ts';
import type { Manifest, Table } from './manifest.ts';

// Everything is found in the catalog, so that a table which a later migration adds cannot be forgotten.

export const ownSchema = sql`(select oid from pg_namespace where nspname = current_schema())`;

/** A condition on `pg_class` that picks our tables and leaves out those of extensions. */
export const isOwnTable = sql`relnamespace = ${ownSchema} and relkind in ('r', 'p')
  and not exists (select from pg_depend where objid = pg_class.oid and deptype = 'e')`;

/** The tables as a query names them: a partitioned one stands for all of its partitions. */
export async function rootTables(db: Db): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`
    select relname as name from pg_class where ${isOwnTable} and not relispartition order by 1`.execute(
    db,
  );
  return rows.map(({ name }) => name);
}

export const listOf = (tables: string[]) => sql.raw(tables.map(quoteName).join(', '));

/** The tables that hold rows, with the columns that are not computed. */
export async function storedTables(db: Db): Promise<Table[]> {
  const { rows } = await sql<Table>`
    select relname as name,
      array(
        select attname::text from pg_attribute
        where attrelid = pg_class.oid and attnum > 0 and not attisdropped and attgenerated = ''
        order by attnum
      ) as columns,
      (
        select json_build_object(
          'of', parent.relname,
          'bound', pg_get_expr(pg_class.relpartbound, pg_class.oid),
          'unlogged', pg_class.relpersistence = 'u'
        )
        from pg_inherits join pg_class parent on parent.oid = inhparent
        where inhrelid = pg_class.oid and pg_class.relispartition
      ) as partition
    from pg_class where ${isOwnTable} and relkind = 'r' order by relname`.execute(db);
  return rows;
}

/**
 * Sequences ignore snapshots. Read after the snapshot is taken, each is at or past every id in the
 * backup.
 */
export async function readSequences(db: Db): Promise<Manifest['sequences']> {
  const { rows } = await sql<{ name: string; last: string }>`
    select sequencename as name, last_value::text as last from pg_sequences
    where schemaname = current_schema() and last_value is not null order by 1`.execute(db);
  return Object.fromEntries(rows.map(({ name, last }) => [name, last]));
}

/** Makes every server parse and print values in the same way, and lifts the transaction's time limits. */
export async function configureTransaction(db: Db): Promise<void> {
  const settings = {
    TimeZone: 'UTC',
    DateStyle: 'ISO, YMD',
    IntervalStyle: 'postgres',
    extra_float_digits: '3',
    bytea_output: 'hex',
    statement_timeout: '0',
    lock_timeout: '0',
    idle_in_transaction_session_timeout: '0',
    transaction_timeout: '0',
  };
  // Joining leaves out a setting that an older PostgreSQL lacks.
  await sql`
    select set_config(key, value, true)
    from json_each_text(${JSON.stringify(settings)}::text::json) join pg_settings on name = key`.execute(
    db,
  );
}
