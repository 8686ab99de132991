import type { Order } from '@evcs/contract/orders';
import { orderStatus } from '@evcs/domain/enums';

/** For stories. */
export const order: Order = {
  id: '1',
  orderNo: 'MA0000001202012310001',
  status: orderStatus.code.settled,
  source: 'file',
  operatorId: 'MA0000001',
  operatorName: '示例运营商',
  cityCode: '330400',
  cityName: '嘉兴市',
  countyCode: null,
  countyName: null,
  station: null,
  connector: null,
  connectorId: null,
  startTime: '2020-12-31T08:00:00+08:00',
  endTime: '2020-12-31T08:33:05+08:00',
  durationSeconds: 1985,
  energyKwh: '16.400',
  electricityFee: null,
  serviceFee: null,
  totalAmount: null,
  refundAmount: '0.00',
  stopReason: null,
  stopCause: null,
  bandKwh: null,
  paidAmount: null,
  payChannel: null,
  holdReason: null,
  hasConflict: false,
};
