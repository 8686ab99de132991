import type { Order } from '@evcs/contract/orders';
import { orderStatus, stopReason } from '@evcs/domain/enums';
import { orderSourceLabels } from '@evcs/domain/orders';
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
]);
