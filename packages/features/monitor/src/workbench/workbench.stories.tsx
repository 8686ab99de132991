import { type Feed, getOwnFeed, getWorkbench, listFeeds } from '@evcs/contract/workbench';
import { answer, sampleAnswers, sampleUsage, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, within } from 'storybook/test';
import { Workbench } from './workbench.tsx';
import { getStats } from '@evcs/contract/stats';
import { OwnFeed } from './own-feed.tsx';
import { Today } from './today.tsx';

export default { title: 'monitor/Workbench', component: Workbench } satisfies Meta;

const halved: Feed = {
  id: 'MA0000001',
  operatorId: 'MA0000001',
  operatorName: '示例运营商',
  frozen: false,
  sendsFiles: false,
  dataUpTo: null,
  isSilent: true,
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

const beforeEach = serve(
  answer(getOwnFeed, () => halved),
  answer(getStats, () => ({ trend: [], items: [], groups: [], total: 0, totals: sampleUsage })),
  answer(getWorkbench, () => ({
    toDo,
    today: '2026-06-15',
    usage: sampleUsage,
    onWeekAgo: { orders: -0.5, energyKwh: null, totalAmount: null },
    onlineRate: null,
    connectors: {
      idle: 5,
      notCharging: 0,
      charging: 2,
      reserved: 0,
      fault: 3,
      offline: 0,
      unknown: 0,
      onlineRate: 1,
    },
  })),
  answer(listFeeds, () => ({ items: [halved], total: 1, totalCapped: false })),
  ...sampleAnswers(),
);

export const AFeedHasLostStations: StoryObj = {
  beforeEach,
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

export const StaffsToday: StoryObj = {
  beforeEach,
  render: () => <Today />,
  async play({ canvas }) {
    await expect(await canvas.findByRole('list', { name: '当前故障' })).toHaveTextContent(
      /^示例运营商06-15 11:58 起未收到状态.*故障 3$/,
    );
    await expect(canvas.getByRole('group', { name: /订单/ })).toHaveTextContent(
      '较上周同期 -50.0%',
    );
  },
};

export const OperatorsOwnFeed: StoryObj = {
  beforeEach,
  render: () => <OwnFeed />,
  async play({ canvas }) {
    await expect(await canvas.findByText('7 座充电站账单中断')).toBeVisible();
  },
};
