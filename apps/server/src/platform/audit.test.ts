import { sql } from 'kysely';
import { afterAll, expect, test } from 'vitest';
import { modules, registry } from '../modules.ts';
import { startPlatform } from '../testing/test-platform.ts';
import { audited, commandLineActor } from './audit.ts';
import { snakeCase } from './db/bulk.ts';
import { migrate } from './db/migrate.ts';
import { auditedTablesOf, column } from './db/table-policy.ts';

const platform = await startPlatform();
afterAll(() => platform[Symbol.asyncDispose]());
const { db } = platform;
const auditAction = { actor: commandLineActor(), action: { zh: '测试', en: 'Test' } };

await sql`create table gadgets (name text, pin_hash text, sealed_key text)`.execute(db);
const label = { zh: '小工具', en: 'Gadget' };
const columns = {
  name: column.plain(label),
  pinHash: column.secret(label),
  sealedKey: column.secret(label),
};
const gadgets = auditedTablesOf({ gadgets: { label, readWith: 'audit:read', columns } });
await migrate(db, new Map([...registry.auditedTables, ...gadgets]));

const changes = (from = db) =>
  from
    .selectFrom('auditChanges')
    .select(['before', 'after'])
    .where('tableName', '=', 'gadgets')
    .orderBy('id')
    .execute();

test('a change and its trail are one transaction, and vanish together', async () => {
  const failing = audited(platform, auditAction, async (tx) => {
    await sql`insert into gadgets (name) values ('doomed')`.execute(tx);
    expect(await changes(tx)).toMatchObject([{ after: { name: 'doomed' } }]);
    throw new Error('Second thoughts');
  });
  await expect(failing).rejects.toThrow('Second thoughts');
  expect(await changes()).toEqual([]);
  expect(await db.selectFrom('auditEntries').selectAll().execute()).toEqual([]);
});

test('rows are kept before and after, without their secrets, and only in an audited transaction', async () => {
  await audited(platform, auditAction, async (tx) => {
    await sql`insert into gadgets values ('a', 'pin 1', 'key')`.execute(tx);
    await sql`update gadgets set name = name`.execute(tx);
    await sql`update gadgets set name = 'b', pin_hash = 'pin 2'`.execute(tx);
    await sql`delete from gadgets`.execute(tx);
  });
  await sql`insert into gadgets (name) values ('from a feed')`.execute(db);

  const hidden = { pin_hash: '(secret)', sealed_key: '(secret)' };
  expect(await changes()).toEqual([
    { before: null, after: { name: 'a', ...hidden } },
    { before: { name: 'a', ...hidden }, after: { ...hidden, name: 'b', pin_hash: '(changed)' } },
    { before: { name: 'b', ...hidden }, after: null },
  ]);
});

test.for([
  "update audit_entries set username = 'someone else'",
  'update audit_changes set after = null',
  'delete from audit_entries',
  'delete from audit_changes',
  'truncate audit_entries cascade',
  'truncate audit_changes',
])('the database refuses to %s', async (statement) => {
  await expect(sql.raw(statement).execute(db)).rejects.toThrow('append-only');
});

test('no column that the trail records looks like a secret without being declared as one', async () => {
  const { rows } = await sql`
    select tgrelid::regclass || '.' || attname as name
    from pg_trigger join pg_attribute on attrelid = tgrelid
    where tgname = 'audit' and attname ~ 'password(?!_set_at|_given)|token(?!_url)|private(?!_piles)|(^|_)keys?$'
      and position(quote_literal(attname) in pg_get_triggerdef(pg_trigger.oid)) = 0`.execute(db);
  expect(rows).toEqual([]);
});

test('every table of the database declares its policy, and an audited one each of its columns', async () => {
  const { rows } = await sql<{ name: string; columns: string[] }>`
    select relname as name, array_agg(attname::text) as columns
    from pg_class join pg_attribute on attrelid = pg_class.oid and attnum > 0 and not attisdropped
    where relnamespace = current_schema()::regnamespace and relkind in ('r', 'p', 'v')
      and not relispartition and relname <> 'gadgets'
    group by relname`.execute(db);
  const declared = modules.flatMap(({ tables = {} }) => Object.keys(tables).map(snakeCase));
  expect(declared.toSorted()).toEqual(rows.map(({ name }) => name).toSorted());
  for (const [name, table] of registry.auditedTables) {
    const stored = rows.find((row) => row.name === name)?.columns;
    expect([...table.columns.keys()].toSorted(), name).toEqual(stored?.toSorted());
  }
  await sql`drop table gadgets`.execute(db);
});
