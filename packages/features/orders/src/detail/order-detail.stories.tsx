import { getOrder } from '@evcs/contract/orders';
import { answer, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, within } from 'storybook/test';
import { order } from '../sample-order.ts';
import { OrderDetail } from './order-detail.tsx';

const at = '2020-12-31T09:00:00+08:00';

export default { title: 'features/Order detail', component: OrderDetail } satisfies Meta;

export const WithConflict: StoryObj = {
  parameters: { frame: { query: { id: '1' }, permissions: ['order:read'] } },
  beforeEach: serve(
    answer(getOrder, () => ({
      ...order,
      hasConflict: true,
      soc: null,
      voltage: null,
      current: null,
      lastSeenAt: at,
      mayStop: false,
      waitsOn: null,
      billedAt: at,
      namedStation: null,
      customer: null,
      periods: [],
      samples: [],
      log: [{ at, event: 8, note: null, actor: null, reason: null }],
      conflicts: [
        {
          ...order,
          state: 'waiting' as const,
          receivedAt: at,
          energyKwh: '18.000',
          stationName: null,
          periods: [],
          decidedAt: null,
          reason: null,
        },
      ],
      dispute: null,
    })),
  ),
  async play({ canvas }) {
    const bills = within(await canvas.findByRole('table', { name: '冲突账单' }));
    await expect(bills.getByText('不一致').closest('tr')).toHaveTextContent('16.40018.000');
    await expect(canvas.queryByRole('button', { name: '采纳' })).toBeNull();
  },
};
