import { runHistoryDays } from '@evcs/contract/tasks';
import { dayMs } from '@evcs/domain/time';
import * as z from 'zod';
import type { Db } from '../../platform/db/db.ts';
import { jobKind } from '../../platform/jobs/job-kind.ts';

export const purgeRunsJob = jobKind({
  name: 'purge-task-runs',
  label: { zh: '清理过期的执行记录', en: 'Drop old task runs' },
  group: 'regular',
  data: z.object({}),
  timeoutSeconds: 600,
  retries: 1,
  schedule: '50 3 * * *',
});

export async function purgeRuns(db: Db, now: Date): Promise<void> {
  const oldest = new Date(now.getTime() - runHistoryDays * dayMs);
  await db.deleteFrom('taskRunLog').where('startedAt', '<', oldest).execute();
}
