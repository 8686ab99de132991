import { codes } from '@evcs/contract/envelope';
import { minuteMs, minutesAfter } from '@evcs/domain/time';
import { sql } from 'kysely';
import type { Db } from '../db/db.ts';
import type { Row } from '../db/tables.ts';
import { Refusal } from '../refusal.ts';

type Counter = Row<'rateCounters'>;

/**
 * Adds one to a counter in the database, so it holds for all servers and outlasts a restart. The
 * counter expires `minutes` after its first use.
 */
export async function count(db: Db, key: string, minutes: number, now: Date): Promise<Counter> {
  const expired = db.selectFrom('rateCounters').select('key').where('expiresAt', '<=', now);
  await db
    .deleteFrom('rateCounters')
    .where('key', 'in', expired.forUpdate().skipLocked())
    .execute();

  const isLive = sql`rate_counters.expires_at > ${now}`;
  return db
    .insertInto('rateCounters')
    .values({ key, count: 1, expiresAt: minutesAfter(now, minutes) })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet({
        count: sql`case when ${isLive} then rate_counters.count + 1 else 1 end`,
        expiresAt: sql`case when ${isLive} then rate_counters.expires_at else excluded.expires_at end`,
      }),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
}

export const readCounters = (db: Db, keys: string[], now: Date): Promise<Counter[]> =>
  db
    .selectFrom('rateCounters')
    .selectAll()
    .where('key', 'in', keys)
    .where('expiresAt', '>', now)
    .execute();

/** Deletes the counter with this key, and those whose keys start with it and a space. */
export async function forgetCounters(db: Db, key: string): Promise<void> {
  await db
    .deleteFrom('rateCounters')
    .where(sql<boolean>`starts_with(key || ' ', ${`${key} `})`)
    .execute();
}

export function tooOften(waitMs: number): Refusal {
  const minutes = Math.max(1, Math.ceil(waitMs / minuteMs));
  return new Refusal(codes.tooManyRequests, {
    zh: `尝试过于频繁，请 ${minutes} 分钟后再试`,
    en: `Too many attempts; try again in ${minutes} minute${minutes === 1 ? '' : 's'}`,
  }).retryAfter(waitMs);
}

/** Refuses all but the first `max` uses in `minutes`. Call it outside a transaction that may roll back. */
export async function limitRate(
  db: Db,
  key: string,
  { max, minutes }: { max: number; minutes: number },
  now: Date,
): Promise<void> {
  const counter = await count(db, key, minutes, now);
  if (counter.count > max) throw tooOften(counter.expiresAt.getTime() - now.getTime());
}
