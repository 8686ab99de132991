import { checkAlarmsJob, sendAlarmJob } from '../../modules/alarms/jobs.ts';
import { sendAlarm } from '../../modules/alarms/send-alarm.ts';
import { checkAlarms } from '../../workflows/monitor/check-alarms.ts';
import { worker } from './worker.ts';

export const alarmWorkers = [
  worker(checkAlarmsJob, checkAlarms),
  worker(sendAlarmJob, (run) => sendAlarm(run, run.data.alarmId)),
];
