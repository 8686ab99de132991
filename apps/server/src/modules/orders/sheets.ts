import type { ActiveOrder, Order, OrderDispute } from '@evcs/contract/orders';
import { orderStatus, stopReason } from '@evcs/domain/enums';
import { disputeReason, disputeStateLabels, orderSourceLabels } from '@evcs/domain/orders';
import { sheetOf, whereColumns } from '../../platform/export/sheet.ts';

export const orderSheet = sheetOf<Order>({ zh: '充电订单', en: 'Orders' }, (column) => [
  column.text('订单号', 'Order number', (order) => order.orderNo),
  column.code('订单状态', 'Order status', orderStatus, (order) => order.status),
  ...whereColumns,
  column.text('充电站', 'Station', (order) => order.station?.name),
  column.text('充电枪编码', 'Connector id', (order) => order.connectorId),
  column.time('开始时间', 'Start time', (order) => order.startTime),
  column.time('结束时间', 'End time', (order) => order.endTime),
  column.number('时长（秒）', 'Duration (s)', (order) => order.durationSeconds),
  column.kwh('充电量', 'Energy', (order) => order.energyKwh),
  column.yuan('电费', 'Electricity fee', (order) => order.electricityFee),
  column.yuan('服务费', 'Service fee', (order) => order.serviceFee),
  column.yuan('总金额', 'Total', (order) => order.totalAmount),
  column.yuan('退款', 'Refund', (order) => order.refundAmount),
  column.code('结束原因', 'Stop reason', stopReason, (order) => order.stopReason),
  column.text('来源', 'Source', (order, language) => orderSourceLabels[order.source][language]),
  column.text('异常原因', 'Hold reason', (order) => order.holdReason),
]);

export const activeOrderSheet = sheetOf<ActiveOrder>(
  { zh: '进行中订单', en: 'Active orders' },
  (column) => [
    column.text('订单号', 'Order number', (order) => order.orderNo),
    column.code('订单状态', 'Order status', orderStatus, (order) => order.status),
    ...whereColumns,
    column.text('充电站', 'Station', (order) => order.station?.name),
    column.text('充电枪编码', 'Connector id', (order) => order.connectorId),
    column.time('开始时间', 'Start time', (order) => order.startTime),
    column.number('时长（秒）', 'Duration (s)', (order) => order.durationSeconds),
    column.kwh('已充电量', 'Energy so far', (order) => order.energyKwh),
    column.number('SOC（%）', 'SOC (%)', (order) => order.soc),
    column.number('电压（V）', 'Voltage (V)', (order) => order.voltage),
    column.number('电流（A）', 'Current (A)', (order) => order.current),
    column.yuan('当前费用', 'Cost so far', (order) => order.totalAmount),
    column.time('最近上报', 'Last seen', (order) => order.lastSeenAt),
  ],
);

export const disputeSheet = sheetOf<OrderDispute>({ zh: '对账差异', en: 'Disputes' }, (column) => [
  column.text('订单号', 'Order number', (dispute) => dispute.orderNo),
  column.text('运营商', 'Operator', (dispute) => dispute.operatorName),
  column.code('差异原因', 'Difference', disputeReason, (dispute) => dispute.reason),
  column.text(
    '当前状态',
    'State',
    (dispute, language) => disputeStateLabels[dispute.state][language],
  ),
  column.kwh('运营商电量', "Operator's energy", (dispute) => dispute.theirEnergyKwh),
  column.kwh('平台电量', "Platform's energy", (dispute) => dispute.ourEnergyKwh),
  column.yuan('运营商金额', "Operator's amount", (dispute) => dispute.theirAmount),
  column.yuan('平台金额', "Platform's amount", (dispute) => dispute.ourAmount),
  column.text('对账流水号', 'Check number', (dispute) => dispute.checkNo),
  column.time('对账时间', 'Checked at', (dispute) => dispute.checkedAt),
]);
