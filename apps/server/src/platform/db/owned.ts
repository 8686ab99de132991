import { type RawBuilder, sql } from 'kysely';

/** An operator's ids are unique only among its own, so in a batch each item names its operator. */
export type Owned<Item> = Item & { operatorId: string };

export const ownedBy = <Item extends object>(
  operatorId: string,
  items: readonly Item[],
): Owned<Item>[] => items.map((item) => ({ operatorId, ...item }));

export const ownedKey = (operatorId: string, code: string | null): string =>
  code === null ? '' : `${operatorId} ${code}`;

/**
 * The table `given (operator_id, code)`, with each pair once. Join it `lateral` with a `limit`:
 * that looks each pair up by index, whatever the planner believes about a table that grows quickly.
 */
export function givenCodes<Item extends { operatorId: string }>(
  items: readonly Item[],
  codeOf: (item: Item) => string | null,
): RawBuilder<unknown> {
  const byKey = new Map(items.map((item) => [ownedKey(item.operatorId, codeOf(item)), item]));
  const distinct = [...byKey.values()];
  const operatorIds = distinct.map(({ operatorId }) => operatorId);
  return sql`unnest(${operatorIds}::text[], ${distinct.map(codeOf)}::text[]) given (operator_id, code)`;
}

/** One operator's items, or a shared batch in which each item names its operator. */
export type Batch<Key extends string, Item> =
  | ({ operatorId: string } & Record<Key, readonly Item[]>)
  | ({ operatorId?: undefined } & Record<Key, readonly Owned<Item>[]>);

/**
 * The rows of an operator that have these codes, each sought by its key. While a first pull outgrows the planner's
 * statistics, `code = any(…)` would compare all of the operator's rows with every code.
 */
export const hasCodes = (table: string, operatorId: string, codes: Iterable<string>) =>
  sql<boolean>`${sql.ref(`${table}.id`)} = any(array(
    select (select id from ${sql.table(table)} where operator_id = ${operatorId} and code = given) from unnest(${[...codes]}::text[]) given))`;
