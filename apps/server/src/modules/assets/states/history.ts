import { addDays, addMonths, dayOf, periodKey, startOfDay, toIso } from '@evcs/domain/time';
import { sql } from 'kysely';
import * as z from 'zod';
import type { Db } from '../../../platform/db/db.ts';
import { jobKind } from '../../../platform/jobs/job-kind.ts';
import { historyDays } from './next-state.ts';

const tableOf = (month: string): string => `connector_state_log_${month.replace('-', '_')}`;

async function partitions(db: Db): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`
    select inhrelid::regclass::text as name from pg_inherits
    where inhparent = 'connector_state_log'::regclass`.execute(db);
  return rows.map(({ name }) => name);
}

/** Makes the months' partitions in short transactions of their own, ahead of the batch that needs them. */
export async function prepareHistory(db: Db, times: readonly Date[]): Promise<void> {
  const existing = new Set(await partitions(db));
  for (const month of new Set(times.map((time) => periodKey('month', time)))) {
    const table = tableOf(month);
    if (existing.has(table)) continue;
    const [from, to] = [0, 1].map((offset) => toIso(startOfDay(addMonths(`${month}-01`, offset))));
    await sql
      .raw(
        `do $$ begin
          perform pg_advisory_xact_lock(hashtext('evcs state partitions'));
          if not exists (select from pg_class where relname = '${table}' and relnamespace = current_schema()::regnamespace) then
            create table ${table} (like connector_state_log including defaults);
            alter table connector_state_log attach partition ${table} for values from ('${from}') to ('${to}');
          end if;
        end $$`,
      )
      .execute(db);
  }
}

export const purgeHistoryJob = jobKind({
  name: 'purge-status-history',
  label: { zh: '清理过期的状态记录', en: 'Purge old status history' },
  group: 'regular',
  data: z.object({}),
  timeoutSeconds: 600,
  retries: 2,
  schedule: '40 3 * * *',
});

/** Drops each month once all of it is too old. */
export async function purgeHistory(db: Db, now: Date): Promise<void> {
  const oldestMonth = addDays(dayOf(now), -historyDays).slice(0, 7);
  for (const table of await partitions(db)) {
    if (table < tableOf(oldestMonth)) await sql`drop table if exists ${sql.id(table)}`.execute(db);
  }
  await db
    .deleteFrom('statusSpells')
    .where('lastSeenAt', '<', startOfDay(addDays(`${oldestMonth}-01`, -1)))
    .execute();
}
