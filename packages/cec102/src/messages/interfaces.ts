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
import { day, secondOfDay, time } from '../reading/times.ts';
import {
  bigInteger,
  count,
  fen,
  id,
  openCode,
  price,
  success,
  text,
  totalWh,
  verbatim,
  wh,
} from '../reading/values.ts';
import {
  bill,
  bonusBill,
  echo,
  orderInfo,
  orderNo,
  progress,
  stage,
  withMishap,
} from './charges.ts';
import { connectorState, station, stationStats } from './stations.ts';
import { companyPage, equipmentAlarm, stationPower } from './supervision.ts';

const connectorCode = needed('ConnectorID', id);
const namedConnector = expected('ConnectorID', id);
const echoedOrder = { orderNo: expected('StartChargeSeq', id), ...echo };
const ok = needed('SuccStat', success);
const outcome = { ok, failReason: optional('FailReason', openCode) };
const taken = record({ ok: needed('Status', success) });

const billReply = record({
  ...echoedOrder,
  connectorCode: namedConnector,
  /** 0 accepted, 1 disputed. The bill comes again until it is 0. */
  confirmResult: needed('ConfirmResult', openCode),
});

const checkWindow = {
  checkNo: needed('CheckOrderSeq', id),
  from: expected('StartTime', time),
  to: expected('EndTime', time),
};
const checkedOrder = {
  orderNo,
  energyWh: expected('TotalPower', wh),
  totalFen: expected('TotalMoney', fen),
};

/** A token goes into an HTTP header, so it may hold only the characters that a header allows. */
const token = convert(
  verbatim,
  (sent) => (/^[ -~]{1,4096}$/.test(sent) ? sent : undefined),
  (value) => value,
);

const declared = {
  query_token: {
    request: record({
      operatorId: expected('OperatorID', id),
      operatorSecret: needed('OperatorSecret', verbatim),
    }),
    reply: record({
      operatorId: expected('OperatorID', id),
      ...outcome,
      token: optional('AccessToken', token),
      lifetimeSeconds: optional('TokenAvailableTime', bigInteger),
    }),
  },
  query_stations_info: {
    request: record({
      changedSince: optional('LastQueryTime', { ...time, mayBeEmpty: true }),
      page: optional('PageNo', count),
      pageSize: optional('PageSize', count),
    }),
    reply: record({
      page: expected('PageNo', count),
      pageCount: expected('PageCount', count),
      total: expected('ItemSize', count),
      stations: expected('StationInfos', list(station, { skipBad: true })),
    }),
  },
  query_operator_info: {
    request: record({ page: optional('PageNo', count), pageSize: optional('PageSize', count) }),
    reply: companyPage,
  },
  query_station_status: {
    request: record({ stationCodes: needed('StationIDs', list(id, { max: 50 })) }),
    reply: record(
      {
        total: optional('Total', count),
        stations: expected(
          'StationStatusInfos',
          list(
            record({
              stationCode: expected('StationID', id),
              connectors: expected('ConnectorStatusInfos', list(connectorState, { skipBad: true })),
            }),
          ),
        ),
      },
      'statusPage',
    ),
  },
  query_station_stats: {
    request: record({
      stationCode: needed('StationID', id),
      from: needed('StartTime', day),
      to: needed('EndTime', day),
    }),
    reply: record({ stats: needed('StationStats', stationStats) }),
  },
  query_equip_auth: {
    request: record({ authNo: needed('EquipAuthSeq', id), connectorCode }),
    reply: record({
      authNo: expected('EquipAuthSeq', id),
      connectorCode: namedConnector,
      ...outcome,
    }),
  },
  query_equip_business_policy: {
    request: record({ policyNo: needed('EquipBizSeq', id), connectorCode }),
    reply: record({
      policyNo: expected('EquipBizSeq', id),
      connectorCode: namedConnector,
      ...outcome,
      periodCount: optional('SumPeriod', count),
      periods: optional(
        'PolicyInfos',
        list(
          record({
            fromSecond: needed('StartTime', secondOfDay),
            electricityPrice: expected('ElecPrice', price),
            servicePrice: expected('SevicePrice', price),
          }),
        ),
      ),
    }),
  },
  query_start_charge: {
    request: record({ orderNo, connectorCode, qrCode: optional('QRCode', text) }),
    reply: record({ ...echoedOrder, stage, connectorCode: namedConnector, ...outcome }),
  },
  query_equip_charge_status: { request: record({ orderNo }), reply: progress },
  query_stop_charge: {
    request: record({ orderNo, connectorCode }),
    reply: record({ ...echoedOrder, stage, ...outcome }),
  },
  notification_stationStatus: { request: connectorState, reply: taken },
  notification_stationInfo: { request: station, reply: taken },
  notification_realtime_power_info: { request: stationPower, reply: taken },
  notification_alarmInfo: { request: equipmentAlarm, reply: taken },
  notification_start_charge_result: {
    request: withMishap(
      record({
        orderNo,
        ...echo,
        stage,
        connectorCode: namedConnector,
        startedAt: expected('StartTime', time),
        identCode: optional('IdentCode', text),
      }),
    ),
    reply: record({ ...echoedOrder, ...outcome }),
  },
  notification_equip_charge_status: { request: progress, reply: record({ ...echoedOrder, ok }) },
  notification_stop_charge_result: {
    request: withMishap(
      record({
        orderNo,
        ...echo,
        stage,
        connectorCode: namedConnector,
        ...outcome,
        ok: expected('SuccStat', success),
      }),
    ),
    reply: record({ ...echoedOrder, ...outcome }),
  },
  notification_charge_order_info: { request: bill, reply: billReply },
  notification_charge_order_info_for_bonus: { request: bonusBill, reply: billReply },
  notification_orderInfo: {
    request: orderInfo,
    reply: record({ ok: needed('Status', success), ...echo }),
  },
  check_charge_orders: {
    request: record({
      ...checkWindow,
      orderCount: expected('OrderCount', count),
      energyWh: expected('TotalOrderPower', totalWh),
      totalFen: expected('TotalOrderMoney', fen),
      orders: expected('ChargeOrders', list(record(checkedOrder))),
    }),
    reply: record({
      ...checkWindow,
      disputeCount: expected('TotalDisputeOrder', count),
      energyWh: expected('TotalDisputePower', totalWh),
      totalFen: expected('TotalDisputeMoney', fen),
      disputes: optional(
        'DisputeOrders',
        /** The reason is 1 unknown order, 2 amount differs, 3 energy differs. */
        list(record({ ...checkedOrder, reason: expected('DisputeReason', openCode) })),
      ),
    }),
  },
};

export type InterfaceName = keyof typeof declared;
export type RequestOf<Name extends InterfaceName> = ValueOf<(typeof declared)[Name]['request']>;
export type ReplyOf<Name extends InterfaceName> = ValueOf<(typeof declared)[Name]['reply']>;

export const interfaces: {
  [Name in InterfaceName]: { request: Codec<RequestOf<Name>>; reply: Codec<ReplyOf<Name>> };
} = declared;

export const interfaceNames = Object.keys(declared).filter(
  (name): name is InterfaceName => name in declared,
);

/** Keys that may stand around a push's payloads, at any depth. The first is the one we write. */
export const wrappers: Partial<Record<InterfaceName, [string, ...string[]]>> = {
  notification_stationStatus: ['ConnectorStatusInfo', 'ConnectorStatusInfos', 'StationStatusInfos'],
  notification_stationInfo: ['StationInfo', 'StationInfos'],
  notification_orderInfo: ['OrderInfo'],
  notification_realtime_power_info: ['SupStationPowerInfos'],
  notification_alarmInfo: ['AlarmInfos'],
};
