import { addMonths, startOfDay } from '@evcs/domain/time';
import { sql } from 'kysely';
import { refs } from '../../../platform/db/bulk.ts';
import type { Db, Tx } from '../../../platform/db/db.ts';
import { measureNames, measuresOfOrders } from '../measures.ts';
import { rollups } from './rollups.ts';

const wallClock = sql`ended_at at time zone interval '8 hours'`;

/** The first day of each month in which an operator may have orders, or has sums. */
export async function monthsToRebuild(db: Db, operatorId: string): Promise<string[]> {
  const summed = rollups.map(
    ({ table }) =>
      sql`select distinct date_trunc('month', starts_at)::date from ${sql.table(table)} where operator_id = ${operatorId}`,
  );
  const { rows } = await sql<{ month: string }>`
    select generate_series(date_trunc('month', min(${wallClock})), max(${wallClock}), '1 month')::date as month
    from booked_orders where operator_id = ${operatorId}
    union ${sql.join(summed, sql` union `)} order by 1 desc`.execute(db);
  return rows.map(({ month }) => month);
}

/** Replaces a month's sums with those of its orders. The caller holds the operator's lock. */
export async function rebuildMonth(tx: Tx, operatorId: string, month: string): Promise<void> {
  const next = addMonths(month, 1);
  for (const { table, grains, dimensions } of rollups) {
    for (const grain of grains) {
      await sql`
        delete from ${sql.table(table)} where operator_id = ${operatorId} and grain = ${grain}
          and starts_at >= ${month}::date and starts_at < ${next}::date`.execute(tx);
      await sql`
        insert into ${sql.table(table)} (grain, starts_at, ${refs(dimensions)}, ${refs(measureNames)})
        select ${sql.lit(grain)}, date_trunc(${sql.lit(grain)}, ${wallClock}), ${refs(dimensions)}, ${measuresOfOrders}
        from booked_orders where operator_id = ${operatorId}
          and ended_at >= ${startOfDay(month)} and ended_at < ${startOfDay(next)}
        group by 2, ${refs(dimensions)}`.execute(tx);
    }
  }
}
