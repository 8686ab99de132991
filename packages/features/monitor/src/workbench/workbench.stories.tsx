import { type Feed, getWorkbench, listFeeds } from '@evcs/contract/workbench';
import { answer, sampleAnswers, sampleUsage, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, within } from 'storybook/test';
import { Workbench } from './workbench.tsx';

export default { title: 'monitor/Workbench', component: Workbench } satisfies Meta;

const halved: Feed = {
  id: 'MA0000001',
  operatorId: 'MA0000001',
  operatorName: '示例运营商',
  frozen: false,
  lastStatusAt: '2026-06-15T11:58:00+08:00',
  lastBillAt: '2026-06-15T09:00:00+08:00',
  received: 900,
  refused: 12,
  held: 1,
  booked: 82,
  orders: 82,
  weekAgo: 164,
  change: -0.5,
  lostStations: 7,
};
const toDo = {
  dangers: 0,
  alarms: 0,
  ordersInError: 3,
  conflicts: 0,
  doubtedOrders: 0,
  dateChanges: 2,
  retirements: null,
  applications: null,
  urls: 0,
  robots: 0,
  liveRequests: null,
  accountRequests: null,
  recharges: null,
  subsidies: null,
  noticesToIssue: null,
  repliesToReview: null,
  extensionsToDecide: null,
  noticesToAcknowledge: null,
  noticesToReply: null,
  overdueNotices: null,
  openFindings: null,
  claimsToSubmit: null,
  claimsToReview: null,
  programmesToPublicise: null,
  programmesToApprove: null,
  programmesToPay: null,
  grantsToRecover: null,
  appealsToDecide: null,
  assessmentsToFinalise: null,
  assessmentsToCheck: null,
};

export const AFeedHasLostStations: StoryObj = {
  beforeEach: serve(
    answer(getWorkbench, () => ({
      toDo,
      today: '2026-06-15',
      usage: sampleUsage,
      onlineRate: null,
    })),
    answer(listFeeds, () => ({ items: [halved], total: 1, totalCapped: false })),
    ...sampleAnswers(),
  ),
  async play({ canvas }) {
    await expect(await canvas.findByRole('link', { name: '7' })).toHaveAttribute(
      'href',
      '#/workbench?operatorId=MA0000001&health=lost',
    );
    // The lists that the account may not open are left out.
    const waiting = within(canvas.getByRole('navigation', { name: '待办' }));
    await expect(waiting.getAllByRole('link')).toHaveLength(4);
    await expect(waiting.getByRole('link', { name: /投运日期/ })).toHaveAttribute(
      'href',
      '#/assetChanges?state=waiting',
    );
  },
};
