import { enumeration } from './enumeration.ts';

export const alarmKind = enumeration({
  noConnectorStatus: [1, '充电枪状态未上报', 'No connector status', 'danger'],
  noFinishedOrders: [2, '无已完成订单', 'No finished orders', 'danger'],
  noStationStats: [3, '未获取站点统计', 'No station statistics', 'warning'],
  stationInfoStale: [4, '站点信息未更新', 'Station info not updated', 'warning'],
  ordersDropped: [5, '订单量骤降', 'Orders dropped', 'warning'],
  dangerToPeople: [6, '设备告警危及人身', 'Equipment endangers people', 'danger'],
});

export const handleStatus = enumeration({
  unhandled: [0, '未处理', 'Unhandled', 'danger'],
  handled: [1, '已处理', 'Handled', 'success'],
});
