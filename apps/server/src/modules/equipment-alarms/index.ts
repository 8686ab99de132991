import { worker } from '../../platform/jobs/job-kind.ts';
import { defineModule } from '../define-module.ts';
import { purgeEquipmentAlarms, purgeEquipmentAlarmsJob } from './retention.ts';
import { equipmentAlarmRoutes } from './routes.ts';
import { equipmentAlarmTables } from './tables.ts';

/** The alarms that operators' equipment raises and clears. */
export const equipmentAlarmsModule = defineModule({
  routes: equipmentAlarmRoutes,
  tables: equipmentAlarmTables,
  jobs: [worker(purgeEquipmentAlarmsJob, purgeEquipmentAlarms)],
});

export { selectOpenDangers } from './queries.ts';
export { type AlarmReport, recordEquipmentAlarms } from './record-alarms.ts';
