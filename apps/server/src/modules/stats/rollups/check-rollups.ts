import { sql } from 'kysely';
import { refs } from '../../../platform/db/bulk.ts';
import type { Db } from '../../../platform/db/db.ts';
import { measureNames, measuresOfOrders } from '../measures.ts';
import { rollups } from './rollups.ts';

const mostReported = 20;

/** Says where the roll-ups differ from a plain sum of the orders. Run it in one snapshot. */
export async function checkRollups(db: Db): Promise<string[]> {
  const problems: string[] = [];
  for (const { table, grains, dimensions } of rollups) {
    for (const grain of grains) {
      const negated = sql.join(measureNames.map((name) => sql`-${sql.ref(name)}`));
      const isOff = sql.join(
        measureNames.map((name) => sql`sum(${sql.ref(name)}) <> 0`),
        sql` or `,
      );
      const { rows } = await sql<{ start: string; operatorId: string }>`
        select distinct to_char(starts_at, 'YYYY-MM-DD HH24:MI') as start, operator_id from (
          select date_trunc(${sql.lit(grain)}, ended_at at time zone interval '8 hours') as starts_at,
            ${refs(dimensions)}, ${measuresOfOrders}
          from booked_orders group by 1, ${refs(dimensions)}
          union all
          select starts_at, ${refs(dimensions)}, ${negated} from ${sql.table(table)} where grain = ${grain}
        ) sides
        group by starts_at, ${refs(dimensions)} having ${isOff}
        order by 1, 2 limit ${mostReported}`.execute(db);
      problems.push(
        ...rows.map(
          ({ start, operatorId }) =>
            `${table} differs from the orders of ${operatorId} in the ${grain} from ${start}`,
        ),
      );
    }
  }
  return problems;
}
