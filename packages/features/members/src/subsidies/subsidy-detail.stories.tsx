import { getSubsidy } from '@evcs/contract/subsidies';
import { answer, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { SubsidyDetail } from './subsidy-detail.tsx';

export default { title: 'members/Subsidy', component: SubsidyDetail } satisfies Meta;

const at = '2026-06-01T10:00:00+08:00';

export const TrimmedByTheCap: StoryObj = {
  parameters: { frame: { query: { id: '1' }, permissions: ['subsidy:read', 'subsidy:approve'] } },
  beforeEach: serve(
    answer(getSubsidy, ({ id }) => ({
      id,
      status: 0,
      ruleId: '1',
      ruleName: '示例补贴',
      member: { id: '1', name: '示例会员', phone: '138****0001' },
      order: { id: '1', name: 'EVCS00001260601090000000001' },
      orderAmount: '52.00',
      endTime: at,
      claimed: '6.50',
      awarded: null,
      withdrawn: null,
      reason: null,
      createdAt: at,
      decidedAt: null,
      decidedBy: null,
      terms: {
        basis: 2,
        min: '20.000',
        max: '100.000',
        result: 2,
        value: '12.50',
        from: '2026-01-01',
        to: '2026-12-31',
        cityCodes: [],
        cityNames: [],
        capType: 2,
        cap: '10.00',
      },
      measure: '40.000',
      sum: { afterRefunds: '6.50', order: '52.00', cap: '4.00', budget: '900.00', award: '4.00' },
      awaitsPayment: false,
      memberDisabled: false,
      budget: '1000.00',
      budgetLeft: '900.00',
    })),
  ),
  async play({ canvas }) {
    const trimming = (await canvas.findByText('按此封顶')).closest('li');
    await expect(trimming).toHaveTextContent(/会员剩余限额.*¥4\.00/);
    await expect(canvas.getAllByText('20 kWh ≤ 充电量 < 100 kWh')).toHaveLength(2);
  },
};
