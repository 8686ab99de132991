import * as z from 'zod';
import { jobKind } from '../../platform/jobs/job-kind.ts';

/** Without an operator, a job queues one of its kind for each operator whose feed is on. */
const fromOperator = z.object({ operatorId: z.string().optional() });

export const pullStationsJob = jobKind({
  name: 'pull-stations',
  label: { zh: '同步充电站信息', en: 'Pull stations' },
  group: 'interface',
  data: fromOperator.extend({ full: z.boolean().optional() }),
  timeoutSeconds: 1800,
  retries: 3,
  schedule: '7 * * * *',
});

export const pullAllStationsJob = jobKind({
  name: 'pull-all-stations',
  label: { zh: '每日全量同步充电站', en: 'Pull all stations, daily' },
  group: 'interface',
  timeoutSeconds: 60,
  retries: 3,
  schedule: '37 0 * * *',
});

/** Each full pull of stations queues one, the nightly one included. */
export const pullOwnersJob = jobKind({
  name: 'pull-owners',
  label: { zh: '同步所属方信息', en: 'Pull owners' },
  group: 'interface',
  data: z.object({ operatorId: z.string() }),
  timeoutSeconds: 840,
  retries: 3,
});

export const pullStatusesJob = jobKind({
  name: 'pull-statuses',
  label: { zh: '同步设备状态', en: 'Pull statuses' },
  group: 'interface',
  data: fromOperator,
  timeoutSeconds: 840,
  retries: 2,
  schedule: '*/15 * * * *',
});

export const pullProgressJob = jobKind({
  name: 'pull-progress',
  label: { zh: '查询平台启动订单的充电进度', en: 'Ask after charges that the platform started' },
  group: 'interface',
  timeoutSeconds: 240,
  retries: 0,
  schedule: '2-59/5 * * * *',
});

/** The later runs ask only for what is still lacking, unless `again` is set. */
export const pullStatisticsJob = jobKind({
  name: 'pull-statistics',
  label: { zh: '同步昨日统计', en: "Pull yesterday's statistics" },
  group: 'interface',
  data: fromOperator.extend({ again: z.boolean().optional() }),
  timeoutSeconds: 3000,
  retries: 3,
  schedule: '20 2-5 * * *',
});
