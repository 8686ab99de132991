import { addMonths } from '@evcs/domain/time';
import { sql } from 'kysely';
import type { Db, Tx } from '../../../platform/db/db.ts';
import { timeOf } from '../periods/windows.ts';
import { addingTo, withEntries } from './entries.ts';
import { rollups } from './rollups.ts';
import { ordersDuring } from './select-rollup.ts';

const wallClock = (time: string) => sql`${sql.ref(time)} at time zone interval '8 hours'`;

/** The first day of each month in which an operator may have orders, or has sums. */
export async function monthsToRebuild(db: Db, operatorId: string): Promise<string[]> {
  const summed = rollups.map(
    ({ table }) =>
      sql`select distinct date_trunc('month', starts_at)::date from ${sql.table(table)} where operator_id = ${operatorId}`,
  );
  const { rows } = await sql<{ month: string }>`
    select generate_series(date_trunc('month', min(${wallClock('startedAt')})), max(${wallClock('endedAt')}), '1 month')::date as month
    from booked_orders where operator_id = ${operatorId}
    union ${sql.join(summed, sql` union `)} order by 1 desc`.execute(db);
  return rows.map(({ month }) => month);
}

/** Replaces a month's sums with those of its orders. The caller holds the operator's lock. */
export async function rebuildMonth(tx: Tx, operatorId: string, month: string): Promise<void> {
  const next = addMonths(month, 1);
  const inMonth = `starts_at >= date '${month}' and starts_at < date '${next}'`;
  for (const { table, grains } of rollups) {
    await sql`
      delete from ${sql.table(table)}
      where operator_id = ${operatorId} and grain = any(${grains}::text[]) and ${sql.raw(inMonth)}`.execute(
      tx,
    );
  }
  await sql`set local work_mem = '128MB'`.execute(tx);
  const during = ordersDuring({ from: timeOf(month), until: timeOf(next) });
  await sql`
    with orders as (select *, 1 as sign from booked_orders where operator_id = ${operatorId} and ${during}),
    ${sql.raw(`${withEntries('orders', inMonth)}, ${addingTo(rollups)}`)} select`.execute(tx);
}
