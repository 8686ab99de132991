import { listRecharges } from '@evcs/contract/recharges';
import { answer, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { RechargePage } from './recharge-page.tsx';

export default { title: 'members/Recharges', component: RechargePage } satisfies Meta;

const items = [0, 1, 2, 3].map((status) => ({
  id: String(status),
  member: { id: '1', name: '示例会员', phone: '138****0001' },
  amount: '8000.00',
  payMethod: 2,
  reference: `WX-000${status}`,
  note: null,
  status,
  createdAt: '2026-06-01T10:00:00+08:00',
  createdBy: 'finance',
  recordedByYou: false,
  decidedAt: null,
  decidedBy: status > 0 ? 'admin' : null,
  reversedAt: null,
  reversedBy: null,
  reason: status > 1 ? '款项未到账' : null,
}));

export const InEachStatus: StoryObj = {
  parameters: { frame: { permissions: ['wallet:read', 'wallet:recharge', 'wallet:confirm'] } },
  beforeEach: serve(
    answer(listRecharges, () => ({
      items,
      total: items.length,
      totalCapped: false,
      totals: { credited: '8000.00', pending: '8000.00' },
      confirmAbove: '5000.00',
    })),
  ),
  async play({ canvas }) {
    await canvas.findByText('WX-0003');
    // Nothing more can be done to a rejected or a reversed one.
    await expect(canvas.getAllByRole('button', { name: '操作' })).toHaveLength(2);
  },
};
