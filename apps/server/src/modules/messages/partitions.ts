import { findingDays } from '@evcs/domain/messages';
import { addDays, dayMs, dayOf, hourMs, periodKey, startOfDay } from '@evcs/domain/time';
import type { Db } from '../../platform/db/db.ts';
import { dropPartitionsBefore, ensurePartitions } from '../../platform/db/partitions.ts';

const shelves = {
  // These partitions are unlogged, because losing them in a crash costs nothing.
  hours: { period: 'hour', spanMs: hourMs, isUnlogged: true },
  days: { period: 'day', spanMs: dayMs, isUnlogged: false },
} as const;
type Shelf = keyof typeof shelves;

const midnight = startOfDay('2000-01-01').getTime();

const suffixOf = (shelf: Shelf, at: Date): string =>
  periodKey(shelves[shelf].period, at).replaceAll(/\D/g, '');

export function preparePartitions(db: Db, shelf: Shelf, times: Date[]): Promise<void> {
  const { spanMs, isUnlogged } = shelves[shelf];
  const starts = new Set(times.map((at) => at.getTime() - ((at.getTime() - midnight) % spanMs)));
  return ensurePartitions(
    db,
    [...starts].map((start) => ({
      parent: `message_log_${shelf}`,
      suffix: suffixOf(shelf, new Date(start)),
      from: new Date(start),
      until: new Date(start + spanMs),
      isUnlogged,
    })),
  );
}

/** Drops the partitions that ended by then. */
const dropPartitions = (db: Db, shelf: Shelf, before: Date): Promise<void> =>
  dropPartitionsBefore(db, `message_log_${shelf}`, suffixOf(shelf, before));

const briefHours = 2;

/** The counters stay: they are a few rows a day, and the only history of an operator's feed. */
export async function tidyMessages(db: Db, keptDays: number, now: Date): Promise<void> {
  await db
    .deleteFrom('findingCounters')
    .where('day', '<=', addDays(dayOf(now), -findingDays))
    .execute();
  await dropPartitions(db, 'hours', new Date(now.getTime() - briefHours * hourMs));
  await dropPartitions(db, 'days', new Date(now.getTime() - keptDays * dayMs));
}
