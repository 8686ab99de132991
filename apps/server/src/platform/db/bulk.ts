import { type Insertable, type RawBuilder, sql, type SqlBool } from 'kysely';
import type { Db } from './db.ts';
import type { Row, Tables } from './tables/index.ts';

type Table = keyof Tables;

const snakeCase = (name: string): string =>
  name.replaceAll(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

export const refs = (columns: readonly string[]): RawBuilder<unknown> =>
  sql.join(columns.map((column) => sql.ref(column)));

/**
 * Rows as a table of that shape, sent as one parameter: far cheaper than one for each value,
 * and with no limit on their number. Every row has the first one's columns.
 */
export function records(table: Table, rows: readonly object[]): RawBuilder<unknown> {
  const names = new Map(Object.keys(rows[0] ?? {}).map((column) => [column, snakeCase(column)]));
  const renamed = rows.map((row) =>
    Object.fromEntries(Object.entries(row).map(([column, value]) => [names.get(column), value])),
  );
  return sql`json_populate_recordset(null::${sql.table(table)}, ${JSON.stringify(renamed)}::text::json)`;
}

/** Answers the `returning` columns of each row, in the order given. */
export async function insertMany<
  Name extends Table,
  Column extends keyof Row<Name> & string = never,
>(
  db: Db,
  table: Name,
  rows: readonly Insertable<Tables[Name]>[],
  returning: readonly Column[] = [],
): Promise<Pick<Row<Name>, Column>[]> {
  if (!rows[0]) return [];
  const columns = refs(Object.keys(rows[0]));
  const inserted = await sql<Pick<Row<Name>, Column>>`
    insert into ${sql.table(table)} (${columns}) select ${columns} from ${records(table, rows)}
    ${returning.length > 0 ? sql`returning ${refs(returning)}` : sql``}`.execute(db);
  return inserted.rows;
}

/** Sets each row's other columns on the stored row that has its `keys`. */
export async function updateMany<Name extends Table>(
  db: Db,
  table: Name,
  keys: readonly (keyof Row<Name> & string)[],
  rows: readonly Partial<Row<Name>>[],
): Promise<void> {
  if (!rows[0]) return;
  const changes = Object.keys(rows[0])
    .filter((column) => !keys.some((key) => key === column))
    .map((column) => sql`${sql.ref(column)} = given.${sql.ref(column)}`);
  const matches = keys.map((key) => sql`stored.${sql.ref(key)} = given.${sql.ref(key)}`);
  await sql`
    update ${sql.table(table)} stored set ${sql.join(changes)}
    from ${records(table, rows)} given where ${sql.join(matches, sql` and `)}`.execute(db);
}

/** Like `in`, but with one parameter, and false for an empty list. */
export const isAnyOf = (column: string, values: Iterable<string | number>): RawBuilder<SqlBool> =>
  sql`${sql.ref(column)} = any(${[...values]})`;
