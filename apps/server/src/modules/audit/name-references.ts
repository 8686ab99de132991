import { sql } from 'kysely';
import { isAnyOf } from '../../platform/db/bulk.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Row } from '../../platform/db/tables/index.ts';

/** By `column`, or by `table.column`: the table that it points at, that table's key, and its name. */
const references: Record<string, [table: string, key: string, name: string]> = {
  account_id: ['accounts', 'id', 'username'],
  department_id: ['departments', 'id', 'name'],
  'departments.parent_id': ['departments', 'id', 'name'],
  station_id: ['stations', 'id', 'name'],
  member_id: ['members', 'id', 'name'],
  rule_id: ['subsidy_rules', 'id', 'name'],
  role_code: ['roles', 'code', 'name'],
};

const referenceOf = (table: string, column: string) =>
  references[`${table}.${column}`] ?? references[column];

/** Looks up today's names of the records that the changes point at. One since removed has none. */
export async function nameReferences(
  db: Db,
  changes: Row<'auditChanges'>[],
): Promise<(table: string, column: string, value: unknown) => string | undefined> {
  const pointers = changes.flatMap(({ tableName, before, after }) =>
    [before, after]
      .flatMap((row) => Object.entries(row ?? {}))
      .map(([column, value]) => ({ to: referenceOf(tableName, column), key: String(value) })),
  );
  const names = new Map<string, string>();
  for (const [to, group] of Map.groupBy(pointers, (pointer) => pointer.to)) {
    if (!to) continue;
    const [table, key, name] = to;
    const keys = group.map((pointer) => pointer.key);
    const { rows } = await sql<{ key: string; name: string }>`
      select * from (select ${sql.ref(key)}::text as key, ${sql.ref(name)} as name from ${sql.table(table)}) named
      where name is not null and ${isAnyOf('key', keys)}`.execute(db);
    for (const row of rows) names.set(`${table}/${row.key}`, row.name);
  }
  return (table, column, value) => names.get(`${referenceOf(table, column)?.[0]}/${String(value)}`);
}
