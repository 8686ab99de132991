import * as z from 'zod';
import type { Db } from '../../platform/db/db.ts';
import { jobKind } from '../../platform/jobs/job-kind.ts';
import { tidyMessages } from '../messages/index.ts';

export const tidyFeedJob = jobKind({
  name: 'tidy-message-log',
  label: { zh: '清理过期报文和令牌', en: 'Drop old messages and tokens' },
  group: 'regular',
  data: z.object({}),
  timeoutSeconds: 600,
  retries: 3,
  schedule: '3 * * * *',
});

export async function tidyFeed(db: Db, keptDays: number, now: Date): Promise<void> {
  await db.deleteFrom('feedTokens').where('expiresAt', '<=', now).execute();
  await tidyMessages(db, keptDays, now);
}
