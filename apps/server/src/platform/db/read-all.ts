import { sql } from 'kysely';
import { readAhead } from '../read-ahead.ts';
import { allOf } from './conditions.ts';
import type { Db } from './db.ts';
import { type Listing, orderOf } from './paging.ts';

const batchSize = 1000;

/**
 * Where a batch ended. The values are text, so that no digit of a time or an id is lost in the
 * round trip.
 */
interface Position {
  sortedAt: string | null;
  tiedAt: string;
}

/** Each batch starts where the last ended, so the time is linear and no connection is held while the reader is slow. */
async function* readRows<Row, Item, Sort extends string>(
  db: Db,
  listing: Listing<Row, Item, Sort>,
  sort?: string,
): AsyncGenerator<Row[]> {
  const { sorted, tied, descending, orderBy } = orderOf(listing, sort);
  const past = sql.raw(descending ? '<' : '>');

  // Rows without a value are read last, in a separate run, so that an index can serve each run.
  for (const hasValue of [true, false]) {
    let last: Position | undefined;
    do {
      const laterTie = last && sql<boolean>`${tied} ${past} ${last.tiedAt}`;
      const where = hasValue
        ? allOf(
            sql`${sorted} is not null`,
            last &&
              sql`${sorted} ${past}= ${last.sortedAt} and (${sorted} ${past} ${last.sortedAt} or ${laterTie})`,
          )
        : allOf(sql`${sorted} is null`, laterTie);
      const { rows } = await sql<Row & Position>`
        select *, ${sorted}::text as sorted_at, ${tied}::text as tied_at from (${listing.rows}) listed
        where ${where} order by ${orderBy} limit ${batchSize}`.execute(db);
      if (rows.length > 0) yield rows;
      last = rows[batchSize - 1];
    } while (last);
  }
}

/** Every item of a list, in its order. */
export async function* readAll<Row, Item, Sort extends string>(
  db: Db,
  listing: Listing<Row, Item, Sort>,
  sort?: string,
): AsyncGenerator<Item[]> {
  for await (const rows of readAhead(readRows(db, listing, sort))) yield rows.map(listing.present);
}
