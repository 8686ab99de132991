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
  /**
   * The tie-breaker is a large table's indexed key. A page's keys are then found first, so that only its own
   * rows pay for left joins and subqueries.
   */
  isKeyed?: boolean;
  present: (row: Row) => Item;
}

/** Up to here it is quicker to find every row and sort than to walk an index in search of a page. */
const fewRows = 1000;

/** `orderBy` is that of a plain index, read either way. It leaves rows without a value to the caller. */
export function orderOf<Row, Item, Sort extends string>(
  { sorts, defaultSort, tieBreaker }: Listing<Row, Item, Sort>,
  sort: string = defaultSort,
) {
  const columns: Record<string, string> = sorts;
  const descending = sort.startsWith('-');
  const direction = sql.raw(descending ? 'desc' : 'asc');
  const sorted = sql.ref(columns[descending ? sort.slice(1) : sort] ?? tieBreaker);
  const tied = sql.ref(tieBreaker);
  return { sorted, tied, descending, orderBy: sql`${sorted} ${direction}, ${tied} ${direction}` };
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

  const { sorted, tied, orderBy } = orderOf(listing, sort);
  const listed = sql`from (${listing.rows}) listed`;
  const read = async (where: RawBuilder<unknown>, order: RawBuilder<unknown>) => {
    const paged = sql`${listed} where ${where} order by ${order} limit ${pageSize} offset ${offset}`;
    const query = listing.isKeyed
      ? sql<Row>`select * ${listed} where ${tied} = any(array(select ${tied} ${paged})) order by ${order}`
      : sql<Row>`select * ${paged}`;
    return (await query.execute(db)).rows;
  };

  let rows = count > fewRows ? await read(sql`${sorted} is not null`, orderBy) : [];
  // Rows without a value come last, which no index gives: only a page that reaches them sorts so.
  if (rows.length < Math.min(pageSize, count - offset)) {
    rows = await read(sql`true`, sql`${sorted} is null, ${orderBy}`);
  }
  return { items: rows.map(listing.present), total: Math.min(count, maxListTotal), totalCapped };
}
