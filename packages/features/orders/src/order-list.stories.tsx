import { listOrders } from '@evcs/contract/orders';
import { answer, sampleAnswers, sampleUsage, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { OrderList } from './order-list.tsx';
import { order } from './sample-order.ts';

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
