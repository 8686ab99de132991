import { addMonths, periodKey, startOfDay, toIso } from '@evcs/domain/time';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/db.ts';

const tableOf = (month: string): string => `booked_orders_${month.replace('-', '_')}`;

/** Makes the months' partitions. A batch calls it ahead of its transaction, to keep their lock short. */
export async function preparePartitions(db: Db, endTimes: readonly Date[]): Promise<void> {
  const months = [...new Set(endTimes.map((time) => periodKey('month', time)))];
  const missing = await sql<{ name: string }>`
    select name from unnest(${months.map(tableOf)}::text[]) name where to_regclass(name) is null`.execute(
    db,
  );

  for (const month of months.filter((each) =>
    missing.rows.some(({ name }) => name === tableOf(each)),
  )) {
    const table = tableOf(month);
    const [from, to] = [0, 1].map((offset) => toIso(startOfDay(addMonths(`${month}-01`, offset))));
    // Attaching, unlike `partition of`, blocks neither readers nor writers.
    await sql
      .raw(
        `do $$ begin
          perform pg_advisory_xact_lock(hashtext('evcs partitions'));
          if not exists (select from pg_class where relname = '${table}' and relnamespace = current_schema()::regnamespace) then
            create table ${table} (like booked_orders including defaults including constraints);
            alter table booked_orders attach partition ${table} for values from ('${from}') to ('${to}');
          end if;
        end $$`,
      )
      .execute(db);
  }
}
