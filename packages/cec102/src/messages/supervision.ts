/** Messages that only the dialects have. */
import { equipmentAlarmLevel } from '@evcs/domain/enums';
import {
  type Codec,
  convert,
  expected,
  list,
  needed,
  optional,
  record,
  type ValueOf,
} from '../reading/codec.ts';
import { isObject } from '../reading/json.ts';
import { time } from '../reading/times.ts';
import { anyCode, code, count, id, liveWatts, openCode, text } from '../reading/values.ts';

/** A station's own message names its owner, so these say nothing new. */
const parties = {
  operatorId: optional('OperatorID', id),
  ownerId: optional('EquipmentOwnerID', text),
};

const connectorPower = record({
  connectorCode: needed('ConnectorID', id),
  at: optional('DataTime', time),
  watts: expected('ConnectorRealTimePower', liveWatts),
});

const pilePower = record({
  pileCode: needed('EquipmentID', id),
  at: optional('DataTime', time),
  watts: expected('EquipRealTimePower', liveWatts),
  connectors: optional('ConnectorPowerInfos', list(connectorPower, { skipBad: true })),
});

export const stationPower = record({
  ...parties,
  stationCode: needed('StationID', id),
  at: expected('DataTime', time),
  watts: expected('StationRealTimePower', liveWatts),
  piles: optional('EquipmentPowerInfos', list(pilePower, { skipBad: true })),
});

const isRaised = convert(
  openCode,
  (status) => (status === 0 || status === 1 ? status === 1 : undefined),
  Number,
);

export const equipmentAlarm = record({
  ...parties,
  stationCode: optional('StationID', id),
  pileCode: optional('EquipmentID', id),
  connectorCode: optional('ConnectorID', id),
  isRaised: needed('AlarmStatus', isRaised),
  code: expected('AlarmCode', anyCode),
  type: optional('AlarmType', openCode),
  level: expected('AlarmLevel', code(equipmentAlarmLevel)),
  at: expected('AlarmTime', time),
  note: optional('NoteString', text),
});

const company = record({
  code: needed('OperatorID', id),
  name: expected('OperatorName', text),
  creditCode: optional('OperatorUSCID', text),
  phone: optional('OperatorTel1', text),
  otherPhone: optional('OperatorTel2', text),
  address: optional('OperatorRegAddress', text),
  note: optional('OperatorNote', text),
});

const companies = record({
  page: optional('PageNo', count),
  pageCount: optional('PageCount', count),
  total: optional('ItemSize', count),
  companies: expected('OperatorInfos', list(company, { skipBad: true })),
});

/** The key of this page's list is not known from any real reply, so its one array is taken under any key. */
export const companyPage: Codec<ValueOf<typeof companies>> = {
  ...companies,
  read(raw, field, findings) {
    const entries = isObject(raw) ? Object.entries(raw) : [['', raw] as const];
    const renamed = entries.map(([key, value]) => [
      Array.isArray(value) ? 'OperatorInfos' : key,
      value,
    ]);
    return companies.read(Object.fromEntries(renamed), field, findings);
  },
};

export type StationPower = ValueOf<typeof stationPower>;
export type EquipmentAlarm = ValueOf<typeof equipmentAlarm>;
export type Company = ValueOf<typeof company>;
