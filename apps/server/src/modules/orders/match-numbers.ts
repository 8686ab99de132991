import { sql } from 'kysely';
import { allOf, type Condition, equals, startsWith } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';

/** An order's whole number, and the start of one. */
export interface Numbers {
  orderNo?: string;
  q?: string;
}

/** With this many matches, walking the newest orders fills a page sooner than the index of numbers would. */
const manyMatches = 200_000;
/** Seeking one id in every month's partition costs about as much as reading this many neighbours. */
const rowsPerSeek = 50;

/**
 * For a query over `orders`, which have no index of numbers. The planner cannot tell how many keys a prefix
 * finds, nor how close together they lie, and would join every order. So the keys are looked at first.
 */
export async function matchNumbers(db: Db, { orderNo, q }: Numbers): Promise<Condition> {
  if (!orderNo && !q) return undefined;
  const matching = (column: string) => allOf(equals(column, orderNo), startsWith(column, q));
  const keys = db.selectFrom('orderKeys').select('id').where(matching('orderKeys.orderNo'));
  const { count, first, last } = await db
    .selectFrom(keys.orderBy('orderNo').limit(manyMatches).as('found'))
    .select([
      sql<number>`count(*)`.as('count'),
      sql<number>`coalesce(min(id), 0)`.as('first'),
      sql<number>`coalesce(max(id), 0)`.as('last'),
    ])
    .executeTakeFirstOrThrow();

  if (count === manyMatches) return matching('orders.orderNo');
  return last - first <= count * rowsPerSeek
    ? allOf(sql`orders.id between ${first} and ${last}`, matching('orders.orderNo'))
    : sql`orders.id = any(array(${keys}))`;
}
