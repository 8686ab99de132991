import { maxListTotal, type Page } from '@evcs/contract/list';
import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import { badField } from '../refusal.ts';
import type { Db } from './db.ts';

interface Paging {
  page: number;
  pageSize: number;
  sort?: string;
}

/** A list: its rows within scope and filters, the orders they can come in, and what the API shows of each. */
export interface Listing<Row, Item, Sort extends string> {
  rows: SelectQueryBuilder<object, never, Row>;
  /** The selected column behind each sort. */
  sorts: Record<Sort, keyof Row & string>;
  defaultSort: NoInfer<Sort | `-${Sort}`>;
  /** A selected column that no two rows share, so that pages never overlap. */
  tieBreaker: keyof Row & string;
  present: (row: Row) => Item;
}

export function orderOf<Row, Item, Sort extends string>(
  { sorts, defaultSort, tieBreaker }: Listing<Row, Item, Sort>,
  sort: string = defaultSort,
): { column: string; descending: boolean; orderBy: RawBuilder<unknown> } {
  const columns: Record<string, string> = sorts;
  const descending = sort.startsWith('-');
  const direction = sql.raw(descending ? 'desc' : 'asc');
  const column = columns[descending ? sort.slice(1) : sort] ?? tieBreaker;
  return {
    column,
    descending,
    orderBy: sql`${sql.ref(column)} ${direction} nulls last, ${sql.ref(tieBreaker)} ${direction}`,
  };
}

export async function readPage<Row, Item, Sort extends string>(
  db: Db,
  listing: Listing<Row, Item, Sort>,
  { page, pageSize, sort }: Paging,
): Promise<Page<Item>> {
  const counted = await sql<{ count: number }>`
    select count(*) from (${listing.rows
      .clearSelect()
      .select(sql`1`.as('one'))
      .limit(maxListTotal + 1)}) found`.execute(db);
  const count = counted.rows[0]?.count ?? 0;
  const totalCapped = count > maxListTotal;
  const offset = (page - 1) * pageSize;
  if (totalCapped && offset >= maxListTotal) {
    throw badField('page', {
      zh: `最多可翻看前 ${maxListTotal} 条，请缩小筛选范围`,
      en: `Paging stops at ${maxListTotal} rows; narrow the filters`,
    });
  }

  const rows = await listing.rows
    .orderBy(orderOf(listing, sort).orderBy)
    .limit(pageSize)
    .offset(offset)
    .execute();
  return { items: rows.map(listing.present), total: Math.min(count, maxListTotal), totalCapped };
}
