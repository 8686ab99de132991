/**
 * How provinces speak the protocol. A dialect settles only what clashes, and which calls are made: a name or
 * a field that means one thing everywhere is read under all of them. To add a dialect, add its table here.
 */
import { equipmentType, siteKind } from '@evcs/domain/enums';
import type { Text } from '@evcs/domain/text';
import type { FindingKind } from './findings.ts';
import type { InterfaceName } from './messages/interfaces.ts';

export interface CodeTable {
  /** Our code for each of its own. */
  codes: Readonly<Record<number, number>>;
  /** It is another list altogether, so a code that is not here does not mean what ours does. */
  isWhole?: boolean;
}

/** The parts of messages whose fields a dialect may rename or leave out. */
export type Part = 'station' | 'pile' | 'connector' | 'status' | 'statusPage' | 'progress' | 'bill';

export interface Dialect {
  label: Text;
  /** The first part of the path at which its operators call us. */
  path: string;
  /** Its names for interfaces, where they are not the standard's. */
  names: Partial<Record<InterfaceName, string>>;
  /** Interfaces of the standard that it does not have. */
  lacks: readonly InterfaceName[];
  /** Interfaces beyond the standard that it has. */
  adds: readonly InterfaceName[];
  /** Its names for fields, by the standard's. */
  fields: Partial<Record<Part, Readonly<Record<string, string>>>>;
  /** Fields of the standard that it does not have. They are not written, and not missed. */
  omits: Partial<Record<Part, readonly string[]>>;
  /** By field. */
  codes: Readonly<Record<string, CodeTable>>;
  /** Its stations and statuses are pushed without a wrapping key. */
  isBare?: boolean;
  /** A status or a charge also names its operator, owner, station and pile. */
  namesParties?: boolean;
  /** Every push is answered with `Status`. */
  answersStatus?: boolean;
  /** Its own habits, which are no findings. `true` stands for any field. */
  habits: Partial<Record<FindingKind, true | readonly string[]>>;
  /** Fields that tell this dialect from the standard, by which a link with another setting is noticed. */
  marks: readonly string[];
}

const { v2g, managed, other: otherEquipment } = equipmentType.code;
const site = siteKind.code;

const standard: Dialect = {
  label: { zh: 'T/CEC 102-2016 标准', en: 'T/CEC 102-2016 standard' },
  path: 'evcs',
  names: {},
  lacks: [],
  adds: [],
  fields: {},
  omits: {},
  codes: {},
  habits: {},
  marks: [],
};

const zhejiang: Dialect = {
  label: { zh: '浙江省监管接口', en: 'Zhejiang' },
  path: 'evcs',
  names: {
    query_operator_info: 'supervise_query_operator_info',
    query_stations_info: 'supervise_query_stations_info',
    query_station_status: 'supervise_query_station_status',
    notification_stationInfo: 'supervise_notification_station_info',
    notification_stationStatus: 'supervise_notification_station_status',
    notification_equip_charge_status: 'supervise_notification_equip_charge_status',
    notification_charge_order_info: 'supervise_notification_charge_order_info',
    notification_realtime_power_info: 'supervise_notification_realtime_power_info',
  },
  lacks: [
    'query_station_stats',
    'query_equip_auth',
    'query_equip_business_policy',
    'query_start_charge',
    'query_equip_charge_status',
    'query_stop_charge',
    'notification_start_charge_result',
    'notification_stop_charge_result',
    'check_charge_orders',
  ],
  adds: ['query_operator_info', 'notification_realtime_power_info'],
  fields: {
    progress: { StartChargeSeq: 'OrderNo', StartChargeSeqStat: 'OrderStatus', Soc: 'SOC' },
    bill: {
      StartChargeSeq: 'OrderNo',
      TotalPower: 'TotalElect',
      TotalSeviceMoney: 'TotalServiceMoney',
    },
  },
  omits: {
    station: ['ElectricityFee', 'ServiceFee'],
    statusPage: ['Total'],
    progress: ['SumPeriod', 'ChargeDetails'],
    bill: ['SumPeriod', 'ChargeDetails'],
  },
  codes: { EquipmentType: { codes: { 5: managed, 6: v2g, 7: otherEquipment } } },
  isBare: true,
  namesParties: true,
  habits: { extraDecimals: true, numberAsText: ['StopReason'], wrapping: ['ConnectorStatusInfo'] },
  marks: [
    'OrderStatus',
    'CuspElect',
    'PaymentAmount',
    'StopDesc',
    'OperateStatus',
    'ConnectorUniqueID',
  ],
};

const shenzhen: Dialect = {
  label: { zh: '深圳市安全监控接口', en: 'Shenzhen' },
  path: 'shevcs',
  names: { query_station_status: 'query_stations_status' },
  lacks: [],
  adds: ['notification_alarmInfo'],
  fields: { pile: { Power: 'EquipmentPower' } },
  omits: {},
  codes: {
    EquipmentType: { codes: { 5: v2g, 255: otherEquipment } },
    Construction: {
      isWhole: true,
      codes: {
        1: site.roadside,
        2: site.transportHub,
        3: site.publicBody,
        4: site.company,
        5: site.residential,
        6: site.publicCarPark,
        7: site.greenSpace,
        8: site.other,
      },
    },
  },
  answersStatus: true,
  habits: {},
  marks: ['EquipmentStatus', 'EquipmentPower', 'NewNationalStandard'],
};

export const dialects = { standard, zhejiang, shenzhen };
export type DialectName = keyof typeof dialects;

export const dialectNames = Object.keys(dialects).filter(
  (name): name is DialectName => name in dialects,
);

/** The dialect of a link, which by default has none set. */
export const dialectOf = (name: DialectName = 'standard'): Dialect => dialects[name];

/** The interface's name in a URL. */
export const nameIn = ({ names }: Dialect, name: InterfaceName): string => names[name] ?? name;

const extensions = new Set(Object.values(dialects).flatMap(({ adds }) => adds));

/** Whether its operators answer this call, or make this push. */
export const speaks = ({ lacks, adds }: Dialect, name: InterfaceName): boolean =>
  extensions.has(name) ? adds.includes(name) : !lacks.includes(name);

const byMark = new Map<string, DialectName[]>();
for (const name of dialectNames) {
  const { marks, names, adds } = dialects[name];
  for (const mark of [...marks, ...adds, ...Object.values(names)]) {
    byMark.set(mark, [...(byMark.get(mark) ?? []), name]);
  }
}

/** The dialects that this field points to, or this interface as it was spelled. */
export const dialectsMarkedBy = (mark: string): DialectName[] | undefined => byMark.get(mark);
