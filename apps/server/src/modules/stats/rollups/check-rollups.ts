import { sql } from 'kysely';
import { snakeCase } from '../../../platform/db/bulk.ts';
import type { Db } from '../../../platform/db/db.ts';
import { keyOf, measuresOf, rowsOf, withEntries } from './entries.ts';
import { rollups } from './rollups.ts';

const mostReported = 20;

/** Says where the roll-ups differ from a sum of the orders. Run it in one snapshot. */
export async function checkRollups(db: Db): Promise<string[]> {
  const problems: string[] = [];
  for (const rollup of rollups) {
    const measures = measuresOf(rollup);
    const { rows } = await sql<{ grain: string; start: string; operatorId: string }>`${sql.raw(`
      with orders as not materialized (select *, 1 as sign from booked_orders), ${withEntries('orders')}
      select distinct grain, to_char(starts_at, 'YYYY-MM-DD HH24:MI') as start, operator_id from (
        ${rowsOf(rollup)}
        union all
        select ${keyOf(rollup)}, ${measures.map((name) => `-${name}`).join()} from ${snakeCase(rollup.table)}
      ) sides
      group by ${keyOf(rollup)} having ${measures.map((name) => `sum(${name}) <> 0`).join(' or ')}
      order by 2, 3, 1 limit ${mostReported}`)}`.execute(db);
    problems.push(
      ...rows.map(
        ({ grain, start, operatorId }) =>
          `${rollup.table} differs from the orders of ${operatorId} in the ${grain} from ${start}`,
      ),
    );
  }
  return problems;
}
