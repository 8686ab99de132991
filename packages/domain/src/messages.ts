import type { Tone } from './enums.ts';
import type { Text } from './text.ts';

export const messageDirections = ['inbound', 'outbound'] as const;
export type MessageDirection = (typeof messageDirections)[number];

export const messageDirectionLabels: Record<MessageDirection, Text> = {
  inbound: { zh: '运营商 → 平台', en: 'Operator → platform' },
  outbound: { zh: '平台 → 运营商', en: 'Platform → operator' },
};

export const messageResults = [
  'accepted',
  'tested',
  'held',
  'conflict',
  'dropped',
  'refused',
  'failed',
] as const;
export type MessageResult = (typeof messageResults)[number];

export const messageResultProfiles: Record<MessageResult, { label: Text; tone: Tone }> = {
  accepted: { label: { zh: '成功', en: 'Accepted' }, tone: 'success' },
  tested: { label: { zh: '联调通过', en: 'Test passed' }, tone: 'info' },
  held: { label: { zh: '账单挂起', en: 'Bill held' }, tone: 'warning' },
  conflict: { label: { zh: '账单冲突', en: 'Bill conflicts' }, tone: 'warning' },
  dropped: { label: { zh: '已丢弃', en: 'Dropped' }, tone: 'warning' },
  refused: { label: { zh: '拒收', en: 'Refused' }, tone: 'danger' },
  failed: { label: { zh: '失败', en: 'Failed' }, tone: 'danger' },
};

const labels: Record<string, Text> = {
  query_token: { zh: '获取令牌', en: 'Token' },
  notification_stationInfo: { zh: '充电站信息推送', en: 'Station push' },
  notification_stationStatus: { zh: '设备状态推送', en: 'Status push' },
  notification_start_charge_result: { zh: '启动结果推送', en: 'Start result' },
  notification_equip_charge_status: { zh: '充电进度推送', en: 'Charge progress' },
  notification_stop_charge_result: { zh: '停止结果推送', en: 'Stop result' },
  notification_charge_order_info: { zh: '账单推送', en: 'Bill' },
  notification_charge_order_info_for_bonus: { zh: '账单推送（补贴）', en: 'Bill (bonus)' },
  notification_orderInfo: { zh: '账单推送（监管）', en: 'Bill (supervision)' },
  check_charge_orders: { zh: '订单对账', en: 'Reconciliation' },
  query_stations_info: { zh: '查询充电站信息', en: 'Station pull' },
  query_station_status: { zh: '查询设备状态', en: 'Status pull' },
  query_station_stats: { zh: '查询统计信息', en: 'Statistics pull' },
  query_equip_auth: { zh: '设备认证', en: 'Connector check' },
  query_equip_business_policy: { zh: '查询计费策略', en: 'Tariff query' },
  query_start_charge: { zh: '请求启动充电', en: 'Start request' },
  query_equip_charge_status: { zh: '查询充电进度', en: 'Progress query' },
  query_stop_charge: { zh: '请求停止充电', en: 'Stop request' },
};

/** The protocol's interfaces, by their names on the wire. */
export const interfaceLabels: ReadonlyMap<string, Text> = new Map(Object.entries(labels));

/** How far back data quality looks. */
export const findingDays = 7;
