import type { Labels } from '@evcs/domain/text';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import {
  code,
  codeFilter,
  dayRangeFilters,
  freeText,
  instant,
  namedRecord,
  operatorRef,
  place,
  rangeInOrder,
  recordId,
  whereFilters,
} from './base/fields.ts';
import { listInput, pageOf } from './base/list.ts';

const registered = namedRecord.nullable().describe('Null unless it is in the register');
const asSent = z.string().nullable().describe('As the operator sent it');

const equipmentAlarm = z.object({
  id: recordId,
  ...operatorRef,
  ...place,
  station: registered,
  pile: registered,
  connector: registered,
  stationId: asSent,
  pileId: asSent,
  connectorId: asSent,
  code: asSent,
  type: code.nullable().describe("The operator's own code"),
  level: code.nullable().describe('The gravest that it has had'),
  note: freeText,
  raisedAt: instant.nullable().describe('Null if only its clearing has arrived'),
  clearedAt: instant.nullable(),
});
export type EquipmentAlarm = z.output<typeof equipmentAlarm>;

export const listEquipmentAlarms = endpoint({
  method: 'GET',
  path: '/equipment-alarms',
  summary:
    "List equipment alarms, one for each episode. `q` searches the station's name, the ids, the code and the note",
  access: 'equipment-alarm:read',
  input: listInput(['raisedAt', 'clearedAt', 'level'], {
    ...whereFilters,
    ...dayRangeFilters,
    station: recordId.optional(),
    pile: recordId.optional(),
    connector: recordId.optional(),
    level: codeFilter.optional(),
    state: z.enum(['open', 'cleared']).optional(),
  }).check(rangeInOrder),
  output: pageOf(equipmentAlarm),
});

export const equipmentAlarmLabels = {
  clearedAt: { zh: '解除时间', en: 'Cleared' },
  code: { zh: '告警代码', en: 'Alarm code' },
  equipmentAlarms: { zh: '设备告警', en: 'Equipment alarms' },
  level: { zh: '告警级别', en: 'Level' },
  note: { zh: '告警描述', en: 'Description' },
  type: { zh: '告警类型代码', en: 'Type code' },
} satisfies Labels;
