import { maxListTotal, type Page } from '@evcs/contract/list';
import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import { badField, notFound } from '../refusal.ts';
import type { Db } from './db.ts';

interface Paging {
  page: number;
  pageSize: number;
  sort?: string;
}

/**
 * Describes a list: its rows within scope and filters, how they can be sorted, and what the API
 * shows of each.
 */
export interface Listing<Row, Item, Sort extends string> {
  rows: SelectQueryBuilder<object, never, Row>;
  /** The selected column behind each sort. One called `name`, `title` or `…Name` is sorted by pinyin. */
  sorts: Record<Sort, keyof Row & string>;
  defaultSort: NoInfer<Sort | `-${Sort}`>;
  /** A selected column that no two rows share, so that pages never overlap. */
  tieBreaker: keyof Row & string;
  /**
   * The tie-breaker is a large table's indexed key. A page's keys are then found first, so that only its own
   * rows pay for left joins and subqueries.
   */
  isKeyed?: boolean;
  /**
   * Set this when every row must be computed before any is known, as with sums. One pass then finds
   * the page and the count.
   */
  isSummed?: boolean;
  present: (row: Row) => Item;
}

/** Up to this many rows, sorting them all is quicker than walking an index in search of a page. */
const fewRows = 1000;

/** `orderBy` is that of a plain index, read either way. It leaves rows without a value to the caller. */
export function orderOf<Row, Item, Sort extends string>(
  { sorts, defaultSort, tieBreaker }: Listing<Row, Item, Sort>,
  sort: string = defaultSort,
) {
  const columns: Record<string, string> = sorts;
  const descending = sort.startsWith('-');
  const direction = sql.raw(descending ? 'desc' : 'asc');
  const column = columns[descending ? sort.slice(1) : sort] ?? tieBreaker;
  const sorted = /^(name|title)$|Name$/.test(column)
    ? sql`(${sql.ref(column)} collate pinyin)`
    : sql.ref(column);
  const tied = sql.ref(tieBreaker);
  return { sorted, tied, descending, orderBy: sql`${sorted} ${direction}, ${tied} ${direction}` };
}

const pageOf = <Item>(items: Item[], count: number): Page<Item> => ({
  items,
  total: Math.min(count, maxListTotal),
  totalCapped: count > maxListTotal,
});

export async function readPage<Row, Item, Sort extends string>(
  db: Db,
  listing: Listing<Row, Item, Sort>,
  { page, pageSize, sort }: Paging,
): Promise<Page<Item>> {
  const offset = (page - 1) * pageSize;
  const { sorted, tied, orderBy } = orderOf(listing, sort);
  const listed = sql`from (${listing.rows}) listed`;
  // Rows without a value come last, which no index gives.
  const fullOrder = sql`${sorted} is null, ${orderBy}`;

  if (listing.isSummed && offset < maxListTotal) {
    // Sorting by the count does not change the order, but stops the planner from choosing a plan that
    // expects to end after one page.
    const { rows } = await sql<Row & { rowsListed: number }>`
      select *, count(*) over () as rows_listed ${listed}
      order by rows_listed, ${fullOrder} limit ${pageSize} offset ${offset}`.execute(db);
    // A page beyond the last has no row to carry the count, so it needs the count query below.
    if (rows[0] || offset === 0) return pageOf(rows.map(listing.present), rows[0]?.rowsListed ?? 0);
  }

  const counted = await sql<{ count: number }>`
    select count(*) from (${listing.rows
      .clearSelect()
      .select(sql`1`.as('one'))
      .limit(maxListTotal + 1)}) found`.execute(db);
  const count = counted.rows[0]?.count ?? 0;
  if (count > maxListTotal && offset >= maxListTotal) {
    throw badField('page', {
      zh: `最多可翻看前 ${maxListTotal} 条，请缩小筛选范围`,
      en: `Paging stops at ${maxListTotal} rows; narrow the filters`,
    });
  }

  const read = async (where: RawBuilder<unknown>, order: RawBuilder<unknown>) => {
    const paged = sql`${listed} where ${where} order by ${order} limit ${pageSize} offset ${offset}`;
    const query = listing.isKeyed
      ? sql<Row>`select * ${listed} where ${tied} = any(array(select ${tied} ${paged})) order by ${order}`
      : sql<Row>`select * ${paged}`;
    return (await query.execute(db)).rows;
  };

  let rows = count > fewRows ? await read(sql`${sorted} is not null`, orderBy) : [];
  // Only a page that reaches the rows without a value needs the full order.
  if (rows.length < Math.min(pageSize, count - offset)) {
    rows = await read(sql`true`, fullOrder);
  }
  return pageOf(rows.map(listing.present), count);
}

/** The one item of a list whose tie-breaker is `key`. */
export async function readItem<Row, Item, Sort extends string>(
  db: Db,
  { rows, tieBreaker, present }: Listing<Row, Item, Sort>,
  key: string,
): Promise<Item> {
  const found =
    await sql<Row>`select * from (${rows}) listed where ${sql.ref(tieBreaker)} = ${key}`.execute(
      db,
    );
  if (!found.rows[0]) throw notFound();
  return present(found.rows[0]);
}
