import {
  getRectification,
  getRectificationHistory,
  type RectificationDetail,
} from '@evcs/contract/rectifications';
import { answer, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { NoticeDetail } from './notice-detail.tsx';
import { NoticePrint } from './notice-print.tsx';

export default { title: 'features/Rectification' } satisfies Meta;

const on = (day: number) => `2026-06-${day}T10:00:00+08:00`;
const connector = { id: '5', name: 'C1' };
const notice: RectificationDetail = {
  id: '1',
  version: 3,
  number: '整改〔2026〕0001号',
  status: 'replied',
  cause: 'longOffline',
  operatorId: 'MA0000001',
  operatorName: '示例运营商',
  cityCode: '330100',
  cityName: '杭州市',
  countyCode: null,
  countyName: null,
  station: { id: '1', name: '示例充电站' },
  address: '示例路1号',
  demand: '请修复 <b>全部</b> 充电枪。',
  evidence: {
    connectors: 1,
    isMotorway: false,
    days: 9,
    month: null,
    availability: null,
    silentSince: null,
  },
  rules: {
    dueDays: 7,
    repairHours: 72,
    silentHours: 24,
    extensionDays: 30,
    escalationDays: 7,
    lowAvailabilityPercent: 90,
  },
  connectors: [
    { id: connector.id, code: connector.name, status: 0, since: '2026-06-04T10:00:00+08:00' },
  ],
  dueOn: '2026-06-20',
  overdue: false,
  onTime: null,
  extension: null,
  relapseOf: null,
  draftedAt: on(13),
  draftedBy: null,
  issuedAt: on(13),
  issuer: '示例监管部门',
  repliedAt: on(16),
  endedAt: null,
  attachments: [],
  repair: {
    checkedAt: on(17),
    verdict: 'failed',
    needsStatus: true,
    items: [{ connector, state: 'holding', upSince: on(15), orderAt: on(16) }],
  },
  events: [
    { step: 'issue', at: on(13), by: '示例监管', text: null, dueOn: '2026-06-20', attachments: [] },
    {
      step: 'reply',
      at: on(16),
      by: '示例运营商',
      text: '已更换通信模块。',
      dueOn: null,
      attachments: [],
    },
  ],
};

const beforeEach = serve(
  answer(getRectification, () => notice),
  answer(getRectificationHistory, () => ({
    from: on(10),
    to: on(17),
    rows: [
      {
        connector,
        spans: [
          { from: on(10), to: on(15), state: 'down' as const },
          { from: on(15), to: on(17), state: 'up' as const },
        ],
      },
    ],
  })),
);
const parameters = {
  frame: { query: { id: '1' }, permissions: ['rectification:read', 'rectification:review'] },
};

export const Review: StoryObj = {
  render: () => <NoticeDetail />,
  parameters,
  beforeEach,
  async play({ canvas }) {
    await expect(await canvas.findByRole('img', { name: /离线或故障 1 次/ })).toBeVisible();
    await expect(canvas.getByText('已恢复，观察中')).toBeVisible();
    await expect(canvas.getByRole('button', { name: '销号' })).toBeVisible();
    await expect(canvas.queryByRole('button', { name: '撤销' })).toBeNull();
  },
};

export const Print: StoryObj = {
  render: () => <NoticePrint />,
  parameters,
  beforeEach,
  async play({ canvas }) {
    await expect(await canvas.findByRole('article')).toHaveTextContent(
      /<b>全部<\/b>.*请于2026年6月20日前/,
    );
  },
};
