import { type Insertable, type RawBuilder, sql, type SqlBool } from 'kysely';
import type { Db } from './db.ts';
import type { Row, Tables } from './tables.ts';

type Table = keyof Tables;

const snakeCases = new Map<string, string>();

export function snakeCase(name: string): string {
  const snake =
    snakeCases.get(name) ?? name.replaceAll(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  snakeCases.set(name, snake);
  return snake;
}

/** Columns come from the code, never from a caller, so they go in as plain text: that is far cheaper to compile. */
const quoted = (column: string): string => `"${snakeCase(column)}"`;

export const refs = (columns: readonly string[]): RawBuilder<unknown> =>
  sql.raw(columns.map(quoted).join(', '));

/**
 * Sends rows as one parameter, typed like the table. That is far cheaper than a parameter for each
 * value, and has no limit on their number. All rows must have the first row's columns.
 */
export function records(
  table: Table,
  rows: readonly object[],
  columns: readonly string[] = Object.keys(rows[0] ?? {}),
): RawBuilder<unknown> {
  const names = columns.map((column) => [column, snakeCase(column)] as const);
  // A copy of a blank record stays in V8's fast form, which a wide one built key by key does not.
  const blank: Record<string, unknown> = Object.fromEntries(
    names.map(([, name]) => [name, undefined]),
  );
  const renamed = rows.map((row) => {
    const record = { ...blank };
    for (const [column, name] of names) {
      const value: unknown = Reflect.get(row, column);
      // An absent field reads as null. A `toJSON` would take `stringify` off its fast path.
      if (value != null) record[name] = value instanceof Date ? value.toISOString() : value;
    }
    return record;
  });
  return sql`json_populate_recordset(null::${refs([table])}, ${JSON.stringify(renamed)}::text::json)`;
}

/** A statement that changes rows, or nothing where there are none to change. */
export type Change = RawBuilder<unknown> | undefined;

/** Runs changes as one statement, in one trip to the database. None of them sees what another does. */
export async function applyChanges(db: Db, ...changes: Change[]): Promise<void> {
  const [main, ...others] = changes.filter((change) => change !== undefined);
  if (!main) return;
  const steps = others.map((change, index) => sql`${sql.raw(`step${index}`)} as (${change})`);
  await (steps.length > 0 ? sql`with ${sql.join(steps)} ${main}` : main).execute(db);
}

export function inserting<Name extends Table>(
  table: Name,
  rows: readonly Insertable<Tables[Name]>[],
  ending: RawBuilder<unknown> = sql``,
): Change {
  if (!rows[0]) return undefined;
  const columns = refs(Object.keys(rows[0]));
  return sql`insert into ${refs([table])} as stored (${columns}) select ${columns} from ${records(table, rows)} ${ending}`;
}

/** For `inserting`: leaves out the rows that the table's unique indexes already have. */
export const unlessKnown = sql`on conflict do nothing`;

/** Sets `columns`, by default each row's others, on the stored row that has its `keys`. */
export function updating<Name extends Table>(
  table: Name,
  keys: readonly (keyof Row<Name> & string)[],
  rows: readonly Partial<Row<Name>>[],
  columns = Object.keys(rows[0] ?? {}).filter((column) => !keys.some((key) => key === column)),
): Change {
  if (rows.length === 0 || columns.length === 0) return undefined;
  const changes = columns.map(quoted).map((column) => `${column} = given.${column}`);
  const matches = keys.map(quoted).map((key) => `stored.${key} = given.${key}`);
  return sql`
    update ${refs([table])} stored set ${sql.raw(changes.join(', '))}
    from ${records(table, rows, [...keys, ...columns])} given where ${sql.raw(matches.join(' and '))}`;
}

/** Inserts the rows, and returns the `returning` columns of each in the order given. */
export async function insertMany<
  Name extends Table,
  Column extends keyof Row<Name> & string = never,
>(
  db: Db,
  table: Name,
  rows: readonly Insertable<Tables[Name]>[],
  returning: readonly Column[] = [],
): Promise<Pick<Row<Name>, Column>[]> {
  const ending = returning.length > 0 ? sql`returning ${refs(returning)}` : undefined;
  const insert = inserting(table, rows, ending);
  return insert ? (await sql<Pick<Row<Name>, Column>>`${insert}`.execute(db)).rows : [];
}

export const updateMany = <Name extends Table>(
  db: Db,
  table: Name,
  keys: readonly (keyof Row<Name> & string)[],
  rows: readonly Partial<Row<Name>>[],
): Promise<void> => applyChanges(db, updating(table, keys, rows));

/** Like `in`, but with one parameter, and false for an empty list. */
export const isAnyOf = (column: string, values: Iterable<string | number>): RawBuilder<SqlBool> =>
  sql`${sql.ref(column)} = any(${[...values]})`;
