import { addMonths, periodKey, startOfDay, toIso } from '@evcs/domain/time';
import { sql } from 'kysely';
import type { Db } from './db.ts';
import { transact } from './transact.ts';

export interface Partition {
  parent: string;
  /** The suffix is appended to the parent's name, and sorts by time. */
  suffix: string;
  from: Date;
  until: Date;
  /** An unlogged partition skips the write-ahead log, and a crash empties it. */
  isUnlogged?: boolean;
}

/** The partitions that this process has seen committed, so that a batch need not ask. */
const seen = new WeakMap<Db, Set<string>>();

/**
 * Creates missing partitions. Call it before the transaction that needs them, so that their lock is
 * held briefly.
 */
export async function ensurePartitions(db: Db, partitions: readonly Partition[]): Promise<void> {
  const known = seen.get(db) ?? new Set();
  seen.set(db, known);
  for (const { parent, suffix, from, until, isUnlogged } of partitions) {
    const table = `${parent}_${suffix}`;
    if (known.has(table)) continue;
    // Attaching, unlike `partition of`, blocks neither readers nor writers.
    await sql
      .raw(
        `do $$ begin
          if to_regclass('${table}') is not null then return; end if;
          perform pg_advisory_xact_lock(hashtext('evcs partitions'), hashtext('${parent}'));
          if not exists (select from pg_class where relname = '${table}' and relnamespace = current_schema()::regnamespace) then
            create ${isUnlogged ? 'unlogged' : ''} table ${table} (like ${parent} including defaults including constraints);
            alter table ${parent} attach partition ${table} for values from ('${toIso(from)}') to ('${toIso(until)}');
          end if;
        end $$`,
      )
      .execute(db);
    known.add(table);
  }
}

export const monthSuffix = (month: string): string => month.replace('-', '_');

/** Makes sure that each Shanghai month of these times has a partition. */
export const ensureMonths = (db: Db, parent: string, times: readonly Date[]): Promise<void> =>
  ensurePartitions(
    db,
    [...new Set(times.map((time) => periodKey('month', time)))].map((month) => ({
      parent,
      suffix: monthSuffix(month),
      from: startOfDay(`${month}-01`),
      until: startOfDay(addMonths(`${month}-01`, 1)),
    })),
  );

export async function dropPartitionsBefore(db: Db, parent: string, suffix: string): Promise<void> {
  const { rows } = await sql<{ name: string }>`
    select relname as name from pg_inherits join pg_class on pg_class.oid = inhrelid
    where inhparent = ${parent}::regclass and relname < ${`${parent}_${suffix}`}`.execute(db);
  for (const { name } of rows) {
    await transact(db, async (tx) => {
      // Writers queue behind this lock, so it must not wait out a long reader.
      await sql`set local lock_timeout = '1s'`.execute(tx);
      await sql`drop table if exists ${sql.id(name)}`.execute(tx);
    });
    seen.get(db)?.delete(name);
  }
}
