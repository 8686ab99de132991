import type { OutputOf } from '@evcs/contract/endpoint';
import { acceptHeldBill } from '@evcs/contract/order-changes';
import { getOrder } from '@evcs/contract/orders';
import { orderStatus } from '@evcs/domain/enums';
import { type HoldReason, holdReasonLabels, unlikelyReasons } from '@evcs/domain/orders';
import { answer, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor, within } from 'storybook/test';
import { order } from '../sample-order.ts';
import { OrderDetail } from './order-detail.tsx';

const at = '2020-12-31T09:00:00+08:00';

const detail: OutputOf<typeof getOrder> = {
  ...order,
  soc: null,
  voltage: null,
  current: null,
  lastSeenAt: at,
  mayStop: false,
  waitsOn: null,
  isOnlyUnlikely: false,
  billedAt: at,
  namedStation: null,
  paidAt: null,
  discount: null,
  meter: null,
  customer: null,
  periods: [],
  samples: [],
  log: [{ at, event: 8, note: null, actor: null, reason: null }],
  conflicts: [],
  dispute: null,
};

export default { title: 'features/Order detail', component: OrderDetail } satisfies Meta;

export const WithConflict: StoryObj = {
  parameters: { frame: { query: { id: '1' }, permissions: ['order:read'] } },
  beforeEach: serve(
    answer(getOrder, () => ({
      ...detail,
      hasConflict: true,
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
    })),
  ),
  async play({ canvas }) {
    const bills = within(await canvas.findByRole('table', { name: '冲突账单' }));
    await expect(bills.getByText('不一致').closest('tr')).toHaveTextContent('16.40018.000');
    await expect(canvas.queryByRole('button', { name: '采纳' })).toBeNull();
  },
};

const accepted = fn(() => null);

const withReason = (reason: HoldReason, values: Partial<typeof detail> = {}): StoryObj => ({
  parameters: { frame: { query: { id: '1' }, permissions: ['order:read', 'order:correct'] } },
  beforeEach: serve(
    answer(getOrder, () => ({
      ...detail,
      holdReason: holdReasonLabels[reason].zh,
      isOnlyUnlikely: unlikelyReasons.has(reason),
      ...values,
    })),
    answer(acceptHeldBill, accepted),
  ),
});
const held = { status: orderStatus.code.inError, waitsOn: 'heldBill' } as const;

export const HeldAsUnlikely: StoryObj = {
  ...withReason('tooExpensive', held),
  async play({ canvas }) {
    await expect(await canvas.findByRole('button', { name: '按原账单入账' })).toBeVisible();
  },
};

export const HeldAsImpossible: StoryObj = {
  ...withReason('endsBeforeStart', held),
  async play({ canvas }) {
    await canvas.findByRole('button', { name: '取消订单' });
    await expect(canvas.queryByRole('button', { name: '按原账单入账' })).toBeNull();
  },
};

export const BookedButInDoubt: StoryObj = {
  ...withReason('tooMuchEnergy'),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: '确认账单无误' }));
    const form = within(await screen.findByRole('dialog'));
    await userEvent.type(form.getByLabelText(/原因/), '已核实');
    await userEvent.click(form.getByRole('button', { name: '确认账单无误' }));
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
    await expect(accepted).toHaveBeenCalledWith({ id: '1', billedAt: at, reason: '已核实' });
  },
};
