import { worker } from '../../platform/jobs/job-kind.ts';
import { defineModule } from '../define-module.ts';
import { checkAlarms } from './follow-episodes.ts';
import { checkAlarmsJob, sendAlarmJob } from './jobs.ts';
import { alarmRoutes } from './routes.ts';
import { sendAlarm } from './send-alarm.ts';
import { alarmTables } from './tables.ts';

/** Alarms for staff and the webhook: about operators' feeds, and dangers to people. */
export const alarmsModule = defineModule({
  routes: alarmRoutes,
  tables: alarmTables,
  jobs: [
    worker(checkAlarmsJob, checkAlarms),
    worker(sendAlarmJob, (run) => sendAlarm(run, run.data.alarmId)),
  ],
});

export { selectAlarms } from './queries.ts';
export { endAlarms, raiseAlarm } from './raise-alarm.ts';
export { type FeedFacts, rules } from './rules.ts';
