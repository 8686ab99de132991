import { jobKind } from '../../platform/jobs/job-kind.ts';

export const sweepOrdersJob = jobKind({
  name: 'sweep-orders',
  label: { zh: '标记长时间未上报的订单', en: 'Mark silent orders' },
  timeoutSeconds: 240,
  retries: 0,
  schedule: '*/5 * * * *',
});

export const dropSamplesJob = jobKind({
  name: 'drop-order-samples',
  label: { zh: '清理过期的充电曲线', en: 'Drop old charging curves' },
  timeoutSeconds: 1800,
  retries: 1,
  schedule: '40 * * * *',
});
