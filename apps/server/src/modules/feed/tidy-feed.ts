import { findingDays } from '@evcs/domain/messages';
import { addDays, dayMs, dayOf, hourMs } from '@evcs/domain/time';
import * as z from 'zod';
import type { Db } from '../../platform/db/db.ts';
import { jobKind } from '../../platform/jobs/job-kind.ts';
import { dropPartitions } from './partitions.ts';

const briefHours = 2;

export const tidyFeedJob = jobKind({
  name: 'tidy-message-log',
  label: { zh: '清理过期报文和令牌', en: 'Drop old messages and tokens' },
  group: 'regular',
  data: z.object({}),
  timeoutSeconds: 600,
  retries: 3,
  schedule: '3 * * * *',
});

/** The counters stay: they are a few rows a day, and the only history of an operator's feed. */
export async function tidyFeed(db: Db, keptDays: number, now: Date): Promise<void> {
  await db.deleteFrom('feedTokens').where('expiresAt', '<=', now).execute();
  await db
    .deleteFrom('findingCounters')
    .where('day', '<=', addDays(dayOf(now), -findingDays))
    .execute();
  await dropPartitions(db, 'hours', new Date(now.getTime() - briefHours * hourMs));
  await dropPartitions(db, 'days', new Date(now.getTime() - keptDays * dayMs));
}
