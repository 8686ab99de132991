import {
  type AwardDetail,
  getAward,
  listAwardOrders,
  strikeAward,
} from '@evcs/contract/grant-awards';
import { standardTerms } from '@evcs/domain/grants';
import { answer, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor, within } from 'storybook/test';
import { AwardPage } from './award-page.tsx';

const time = '2026-04-08T10:00:00+08:00';
const programme = { id: '1', name: '示例运营补贴' };

const award: AwardDetail = {
  id: '1-1',
  programme,
  terms: {
    ...programme,
    ...standardTerms,
    version: 2,
    kind: 'operating',
    status: 'open',
    from: '2026-01-01',
    to: '2026-03-31',
    scopeName: '浙江省',
    regionCodes: [],
    stationTypes: [1],
    budget: '4000.00',
    rate: '0.1000',
    acRate: null,
    assessment: '1',
    assessmentName: '浙江省2026年第一季度考核',
    claimsFrom: '2026-04-08',
    claimsUntil: '2026-04-30',
    isWindowClosed: false,
    publicityUntil: null,
    computedAt: time,
    approvedAt: null,
  },
  claim: '1',
  claimStatus: 'submitted',
  stationId: 'S1',
  station: { id: '1', name: '示例充电站' },
  operatorId: 'MA0000001',
  operatorName: '示例运营商',
  ownerName: null,
  cityCode: '330100',
  cityName: '杭州市',
  countyCode: '330106',
  countyName: '西湖区',
  days: [{ from: '2026-01-01', to: '2026-03-31' }],
  paidDays: [],
  serviceDays: 90,
  kwDays: 10_800,
  orders: 0,
  bookedKwh: '50000.000',
  refundedKwh: '0.000',
  findingsKwh: '2000.000',
  noPileKwh: '0.000',
  meterKwh: null,
  capKwh: '44383.561',
  eligibleKwh: '44383.561',
  eligibleKw: 0,
  dcKw: 0,
  acKw: 0,
  grade: 'B',
  gross: '5000.00',
  cuts: [{ kind: 'budget', amount: '429.67' }],
  earned: '3550.68',
  claimedInAll: '4550.68',
  amount: '3121.01',
  provinceAmount: '1560.51',
  cityAmount: '1560.50',
  cause: null,
  isLeftOut: false,
  isStruck: false,
  struckReason: null,
  doubts: ['openFinding'],
  payment: null,
  mayClaim: false,
  mayReview: true,
  piles: [],
  history: [
    { at: time, event: 'drafted', actor: '示例监管', claimName: null, subject: null, reason: null },
  ],
  latest: null,
};

const struck = fn(() => ({}));

const showing = (changes: Partial<AwardDetail>): StoryObj => ({
  parameters: { frame: { query: { id: award.id }, permissions: ['grant:read', 'grant:review'] } },
  beforeEach: serve(
    answer(getAward, () => ({ ...award, ...changes })),
    answer(listAwardOrders, () => ({ items: [], total: 0, totalCapped: false })),
    answer(strikeAward, struck),
  ),
});

export default { title: 'features/Award', component: AwardPage } satisfies Meta;

export const InReview: StoryObj = {
  ...showing({}),
  async play({ canvas, userEvent }) {
    await expect(await canvas.findByText('50,000.000 − 2,000.000 = 48,000.000 kWh')).toBeVisible();
    await expect(canvas.getByText('44,383.561 × 0.1000 × 80% = ¥3,550.68')).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: '剔除此站' }));
    const form = within(await screen.findByRole('dialog'));
    await userEvent.type(form.getByLabelText(/原因/), '材料不全');
    await userEvent.click(form.getByRole('button', { name: '剔除此站' }));
    await waitFor(() =>
      expect(struck).toHaveBeenCalledWith({ id: '1-1', isStruck: true, reason: '材料不全' }),
    );
  },
};

export const EarningNothing: StoryObj = {
  ...showing({
    cause: 'leftOut',
    isLeftOut: true,
    amount: '0.00',
    provinceAmount: '0.00',
    cityAmount: '0.00',
    cuts: [],
    doubts: [],
  }),
  async play({ canvas }) {
    await expect(await canvas.findByText('此站不予补贴：运营商不申报此站')).toBeVisible();
  },
};
