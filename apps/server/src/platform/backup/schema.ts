import { sql } from 'kysely';
import type { Db } from '../db/db.ts';
import { quoteName } from '../db/session.ts';
import { isOwnTable, ownSchema, storedTables } from './catalog.ts';
import type { Table } from './manifest.ts';

async function runEach(tx: Db, statements: string[]): Promise<void> {
  for (const statement of statements) await sql.raw(statement).execute(tx);
}

/** Drops what migrations make. The schema itself stays, with its grants and its extensions. */
export async function emptySchema(tx: Db): Promise<void> {
  const { rows } = await sql<{ statement: string }>`
    select format('drop %s if exists %s cascade', type, identity) as statement
    from pg_depend object, pg_identify_object(classid, objid, 0)
    where refclassid = 'pg_namespace'::regclass and refobjid = ${ownSchema}
      and classid in ('pg_class'::regclass, 'pg_proc'::regclass, 'pg_type'::regclass)
      and not exists (
        select from pg_depend part
        where part.classid = object.classid and part.objid = object.objid
          and part.objsubid = 0 and part.deptype in ('e', 'i')
      )`.execute(tx);
  await runEach(
    tx,
    rows.map(({ statement }) => statement),
  );
}

/**
 * Drops the triggers, foreign keys and indexes, and returns a function that recreates them. Rows
 * can then load in any order without firing triggers. Unlike `session_replication_role`, this needs
 * no superuser.
 */
export async function dropConstraints(tx: Db): Promise<() => Promise<void>> {
  const { rows } = await sql<{ remove: string; make: string }>`
    with own as (select oid from pg_class where ${isOwnTable})
    select 1 as turn, format('drop trigger %I on %s', tgname, tgrelid::regclass) as remove,
      pg_get_triggerdef(oid) as make
    from pg_trigger where tgrelid in (table own) and not tgisinternal and tgparentid = 0
    union all
    select 2, format('alter table %s drop constraint %I', conrelid::regclass, conname),
      format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
    from pg_constraint where conrelid in (table own) and contype = 'f' and conparentid = 0
    union all
    select 3, format('drop index %s', indexrelid::regclass),
      replace(pg_get_indexdef(indexrelid), ' ON ONLY ', ' ON ')
    from pg_index where indrelid in (table own)
      and not exists (select from pg_inherits where inhrelid = indexrelid)
      and not exists (select from pg_constraint where conindid = indexrelid and contype <> 'f')
    order by turn, remove`.execute(tx);
  await runEach(
    tx,
    rows.map(({ remove }) => remove),
  );
  return () => runEach(tx, rows.map(({ make }) => make).toReversed());
}

/** Creates the partitions that no migration created, and returns the tables that can now be loaded. */
export async function makePartitions(tx: Db, tables: Table[]): Promise<Table[]> {
  const { rows: parents } = await sql<{ name: string }>`
    select relname as name from pg_class where ${isOwnTable} and relkind = 'p'`.execute(tx);
  const placed = new Set((await storedTables(tx)).map(({ name }) => name));
  for (const { name, partition } of tables) {
    if (placed.has(name) || !partition || !parents.some((each) => each.name === partition.of)) {
      continue;
    }
    await sql
      .raw(
        `create ${partition.unlogged ? 'unlogged' : ''} table ${quoteName(name)}
        partition of ${quoteName(partition.of)} ${partition.bound}`,
      )
      .execute(tx);
    placed.add(name);
  }
  return tables.filter(({ name }) => placed.has(name));
}

/** Notes what other roles may do with the tables, and returns a function that grants it again once they are remade. */
export async function keepGrants(tx: Db): Promise<() => Promise<void>> {
  const { rows } = await sql<{ relation: string; attribute: string | null; statement: string }>`
    select relname as relation, attname as attribute, format('grant %s %s on %I to %s %s',
      privilege_type, '(' || quote_ident(attname) || ')', relname,
      case when grantee = 0 then 'public' else grantee::regrole::text end,
      case when is_grantable then 'with grant option' end) as statement
    from pg_class, lateral (
      select null::name as attname, relacl as acl
      union all select attname, attacl from pg_attribute where attrelid = pg_class.oid and not attisdropped
    ) granted, aclexplode(acl)
    where relnamespace = ${ownSchema} and grantee <> relowner`.execute(tx);
  return async () => {
    const remade = await sql<{ name: string }>`
      select relname || ' ' || attname as name from pg_class, lateral (
        select '' as attname union all select attname from pg_attribute where attrelid = pg_class.oid
      ) parts where relnamespace = ${ownSchema}`.execute(tx);
    const exists = new Set(remade.rows.map(({ name }) => name));
    await runEach(
      tx,
      rows
        .filter(({ relation, attribute }) => exists.has(`${relation} ${attribute ?? ''}`))
        .map(({ statement }) => statement),
    );
  };
}
