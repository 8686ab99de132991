import type { Generated, GeneratedAlways } from 'kysely';
import type { TablePolicies } from '../../platform/db/table-policy.ts';
import type { AlarmEvent, Episode } from './episodes.ts';

interface Subject {
  operatorId: string;
  /** The ids and the code that the alarm names, as one text. */
  subject: string;
}

interface EquipmentAlarmTables {
  equipmentAlarmEvents: Subject & AlarmEvent;
  equipmentAlarms: Subject &
    Episode & {
      id: Generated<number>;
      stationCode: string | null;
      pileCode: string | null;
      connectorCode: string | null;
      code: string | null;
      stationId: number | null;
      pileId: number | null;
      connectorId: number | null;
      firstAt: GeneratedAlways<Date>;
      isNotified: boolean;
      alarmId: number | null;
    };
}

declare module '../../platform/db/tables.ts' {
  interface Tables extends EquipmentAlarmTables {}
}

export const equipmentAlarmTables: TablePolicies<EquipmentAlarmTables> = {
  equipmentAlarmEvents: 'unaudited',
  equipmentAlarms: 'unaudited',
};
