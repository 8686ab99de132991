import { type Alarm, listAlarms } from '@evcs/contract/alarms';
import { answer, sampleAnswers, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { AlarmList } from './alarm-list.tsx';

export default { title: 'monitor/Alarms', component: AlarmList } satisfies Meta;

const ongoing: Alarm = {
  id: '2',
  operatorId: 'DEMO00001',
  operatorName: '示例运营商',
  kind: 1,
  cause: '自 2026-06-15 06:00 起，3 小时未收到充电枪状态',
  raisedAt: '2026-06-15T09:00:00+08:00',
  endedAt: null,
  status: 0,
  handledAt: null,
  handledBy: null,
  note: null,
  webhook: 'failed',
  webhookFailure: '对方返回 HTTP 502',
};
const time = '2026-06-15T10:00:00+08:00';
const handling = { status: 1, handledAt: time, handledBy: 'admin', note: '对方已恢复推送' };
const items: Alarm[] = [
  ongoing,
  { ...ongoing, ...handling, id: '1', endedAt: time, webhook: 'sent', webhookFailure: null },
];

export const OngoingAndHandled: StoryObj = {
  parameters: { frame: { permissions: ['alarm:read', 'alarm:handle'] } },
  beforeEach: serve(
    answer(listAlarms, () => ({ items, total: items.length, totalCapped: false })),
    ...sampleAnswers(),
  ),
  async play({ canvas }) {
    await canvas.findByText('对方返回 HTTP 502');
    await expect(canvas.getAllByRole('button', { name: '处理' })).toHaveLength(1);
  },
};
