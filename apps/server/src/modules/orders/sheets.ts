import { labels } from '@evcs/contract/labels';
import {
  type ActiveOrder,
  type Order,
  type OrderDispute,
  orderLabels,
} from '@evcs/contract/orders';
import { bandEnergyLabels, bands } from '@evcs/domain/bands';
import { orderStatus, payChannel, stopReason } from '@evcs/domain/enums';
import { disputeReason, disputeStateLabels, orderSourceLabels } from '@evcs/domain/orders';
import { sheetOf, whereColumns } from '../../platform/export/sheet.ts';

export const orderSheet = sheetOf<Order>({ zh: '充电订单', en: 'Orders' }, (column) => [
  column.text(labels.orderNumber, (order) => order.orderNo),
  column.code(labels.orderStatus, orderStatus, (order) => order.status),
  ...whereColumns,
  column.text(labels.station, (order) => order.station?.name),
  column.text(labels.connectorId, (order) => order.connectorId),
  column.time(labels.startTime, (order) => order.startTime),
  column.time(labels.endTime, (order) => order.endTime),
  column.number(orderLabels.duration, (order) => order.durationSeconds, 's'),
  column.kwh(labels.energy, (order) => order.energyKwh),
  column.yuan(labels.electricityFee, (order) => order.electricityFee),
  column.yuan(labels.serviceFee, (order) => order.serviceFee),
  column.yuan(labels.total, (order) => order.totalAmount),
  column.yuan(labels.refund, (order) => order.refundAmount),
  column.code(orderLabels.stopReason, stopReason, (order) => order.stopReason),
  column.text(orderLabels.source, (order, language) => orderSourceLabels[order.source][language]),
  column.text(orderLabels.holdReason, (order) => order.holdReason),
  ...bands.map((band) =>
    column.kwh(bandEnergyLabels[band], (order) => order.bandKwh?.[band] ?? null),
  ),
  column.yuan(orderLabels.paidAmount, (order) => order.paidAmount),
  column.code(orderLabels.payChannel, payChannel, (order) => order.payChannel),
  column.text(orderLabels.stopCause, (order) => order.stopCause),
]);

export const activeOrderSheet = sheetOf<ActiveOrder>(
  { zh: '进行中订单', en: 'Active orders' },
  (column) => [
    column.text(labels.orderNumber, (order) => order.orderNo),
    column.code(labels.orderStatus, orderStatus, (order) => order.status),
    ...whereColumns,
    column.text(labels.station, (order) => order.station?.name),
    column.text(labels.connectorId, (order) => order.connectorId),
    column.time(labels.startTime, (order) => order.startTime),
    column.number(orderLabels.duration, (order) => order.durationSeconds, 's'),
    column.kwh(orderLabels.energySoFar, (order) => order.energyKwh),
    column.number(labels.soc, (order) => order.soc, '%'),
    column.number(orderLabels.voltage, (order) => order.voltage, 'V'),
    column.number(orderLabels.current, (order) => order.current, 'A'),
    column.yuan(orderLabels.costSoFar, (order) => order.totalAmount),
    column.time(labels.lastSeen, (order) => order.lastSeenAt),
  ],
);

export const disputeSheet = sheetOf<OrderDispute>({ zh: '对账差异', en: 'Disputes' }, (column) => [
  column.text(labels.orderNumber, (dispute) => dispute.orderNo),
  column.text(labels.operator, (dispute) => dispute.operatorName),
  column.code(orderLabels.difference, disputeReason, (dispute) => dispute.reason),
  column.text(
    orderLabels.state,
    (dispute, language) => disputeStateLabels[dispute.state][language],
  ),
  column.kwh(orderLabels.operatorEnergy, (dispute) => dispute.theirEnergyKwh),
  column.kwh(orderLabels.platformEnergy, (dispute) => dispute.ourEnergyKwh),
  column.yuan(orderLabels.operatorAmount, (dispute) => dispute.theirAmount),
  column.yuan(orderLabels.platformAmount, (dispute) => dispute.ourAmount),
  column.text(orderLabels.checkNumber, (dispute) => dispute.checkNo),
  column.time(orderLabels.checkedAt, (dispute) => dispute.checkedAt),
]);
