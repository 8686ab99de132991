import * as z from 'zod';
import { jobKind } from '../../platform/jobs/job-kind.ts';

export const measureAvailabilityJob = jobKind({
  name: 'measure-availability',
  label: { zh: '计算可用率', en: 'Measure availability' },
  group: 'regular',
  data: z.object({}),
  timeoutSeconds: 3600,
  retries: 2,
  schedule: '20 */3 * * *',
});

export const rebuildStatsJob = jobKind({
  name: 'rebuild-stats',
  label: { zh: '重建统计', en: 'Rebuild the statistics' },
  group: 'regular',
  data: z.object({ operatorId: z.string().optional() }),
  timeoutSeconds: 6 * 3600,
  retries: 1,
});
