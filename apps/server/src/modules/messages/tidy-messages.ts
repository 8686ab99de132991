import { findingDays } from '@evcs/domain/messages';
import { addDays, dayMs, dayOf, hourMs } from '@evcs/domain/time';
import type { Db } from '../../platform/db/db.ts';
import { dropPartitions } from './partitions.ts';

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
