import { listOrders, type Order } from '@evcs/contract/orders';
import { orderStatus } from '@evcs/domain/enums';
import { answer, sampleAnswers, sampleUsage, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { OrderList } from './order-list.tsx';

const order: Order = {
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
  holdReason: null,
};

export default { title: 'features/Order list', component: OrderList } satisfies Meta;

export const ExactTotals: StoryObj = {
  beforeEach: serve(
    answer(listOrders, () => ({
      items: [order],
      total: 1,
      totalCapped: false,
      totals: sampleUsage,
    })),
    ...sampleAnswers(),
  ),
  async play({ canvas }) {
    await expect(await canvas.findByText('740.760 kWh')).toBeVisible();
    await expect(canvas.getByText('¥834.65')).toBeVisible();
    await expect(canvas.getByText(order.orderNo).closest('tr')).toHaveTextContent('16.400———');
  },
};
