import { type RawBuilder, sql } from 'kysely';
import { refs, snakeCase } from './bulk.ts';
import type { Db } from './db.ts';
import type { Tables } from './tables.ts';

/** A derived table, whose `measures` add up by its `dimensions`. */
export interface Sums {
  table: keyof Tables;
  dimensions: readonly string[];
  measures: readonly string[];
  /** The table's unique columns, if they are fewer than its dimensions. */
  key?: readonly string[];
}

const eachMeasure = ({ measures }: Sums, text: (column: string) => string, glue = ', ') =>
  sql.raw(measures.map(snakeCase).map(text).join(glue));

export const columnsOf = ({ dimensions, measures }: Sums) => refs([...dimensions, ...measures]);

/** The conflict clause that adds to an existing row. The insert must alias the table `as stored`. */
export const orAdd = (sums: Sums): RawBuilder<unknown> => sql`
  on conflict (${refs(sums.key ?? sums.dimensions)})
  do update set ${eachMeasure(sums, (name) => `${name} = stored.${name} + excluded.${name}`)}`;

const summing = (sums: Sums, rows: RawBuilder<unknown>, sign: 1 | -1) => sql`
  select ${refs(sums.dimensions)}, ${eachMeasure(sums, (name) => `${sign} * sum(${name}) as ${name}`)}
  from ${rows} given group by ${refs(sums.dimensions)}`;

/**
 * Builds the statement that adds `rows` to the sums, or subtracts them. They must have the table's
 * columns.
 */
export const adding = (sums: Sums, rows: RawBuilder<unknown>, sign: 1 | -1 = 1) => sql`
  insert into ${refs([sums.table])} as stored (${columnsOf(sums)}) ${summing(sums, rows, sign)} ${orAdd(sums)}`;

const mostReported = 20;

/** Says where the table differs from the sums of `rows`, which it is derived from. */
export async function checkSums(db: Db, sums: Sums, rows: RawBuilder<unknown>): Promise<string[]> {
  const dimensions = refs(sums.dimensions);
  const found = await sql<{ place: string }>`
    select concat_ws(' ', ${dimensions}) as place
    from (${summing(sums, rows, 1)} union all ${summing(sums, refs([sums.table]), -1)}) sides
    group by ${dimensions} having ${eachMeasure(sums, (name) => `sum(${name}) <> 0`, ' or ')}
    order by 1 limit ${mostReported}`.execute(db);
  return found.rows.map(({ place }) => `${sums.table} differs from what it sums at ${place}`);
}
