import { dayMs, hourMs, periodKey, startOfDay, toIso } from '@evcs/domain/time';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/db.ts';
import { transact } from '../../platform/db/transact.ts';

const shelves = {
  // Losing these in a crash costs nothing, so they are spared the write-ahead log.
  hours: { period: 'hour', spanMs: hourMs, kind: 'unlogged table' },
  days: { period: 'day', spanMs: dayMs, kind: 'table' },
} as const;
type Shelf = keyof typeof shelves;

const midnight = startOfDay('2000-01-01').getTime();
const startOf = (shelf: Shelf, at: Date): number =>
  at.getTime() - ((at.getTime() - midnight) % shelves[shelf].spanMs);

/** Names sort by time. */
const tableOf = (shelf: Shelf, at: Date): string =>
  `message_log_${shelf}_${periodKey(shelves[shelf].period, at).replaceAll(/\D/g, '')}`;

export async function preparePartitions(db: Db, shelf: Shelf, times: Date[]): Promise<void> {
  const { spanMs, kind } = shelves[shelf];
  for (const start of new Set(times.map((at) => startOf(shelf, at)))) {
    const table = tableOf(shelf, new Date(start));
    const [from, to] = [start, start + spanMs].map((time) => toIso(new Date(time)));
    // Attaching, unlike `partition of`, blocks neither readers nor writers.
    await sql
      .raw(
        `do $$ begin
          if to_regclass('${table}') is not null then return; end if;
          perform pg_advisory_xact_lock(hashtext('evcs message partitions'));
          if not exists (select from pg_class where relname = '${table}' and relnamespace = current_schema()::regnamespace) then
            create ${kind} ${table} (like message_log including constraints);
            alter table message_log_${shelf} attach partition ${table} for values from ('${from}') to ('${to}');
          end if;
        end $$`,
      )
      .execute(db);
  }
}

/** Drops the partitions that ended by then. */
export async function dropPartitions(db: Db, shelf: Shelf, before: Date): Promise<void> {
  const { rows } = await sql<{ name: string }>`
    select relname as name from pg_inherits join pg_class on pg_class.oid = inhrelid
    where inhparent = ${`message_log_${shelf}`}::regclass and relname < ${tableOf(shelf, before)}`.execute(
    db,
  );
  for (const { name } of rows) {
    await transact(db, async (tx) => {
      // Writers queue behind this lock, so it must not wait out a long reader.
      await sql`set local lock_timeout = '1s'`.execute(tx);
      await sql`drop table if exists ${sql.raw(name)}`.execute(tx);
    });
  }
}
