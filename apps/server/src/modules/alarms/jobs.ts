import * as z from 'zod';
import { jobKind } from '../../platform/jobs/job-kind.ts';

export const checkAlarmsJob = jobKind({
  name: 'check-alarms',
  label: { zh: '检查告警', en: 'Check for alarms' },
  timeoutSeconds: 120,
  retries: 1,
  schedule: '*/5 * * * *',
});

export const sendAlarmJob = jobKind({
  name: 'send-alarm',
  label: { zh: '推送告警', en: 'Send an alarm to the webhook' },
  data: z.object({ alarmId: z.int32() }),
  timeoutSeconds: 120,
  retries: 6,
});
