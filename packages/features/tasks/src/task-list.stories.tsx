import { listTasks } from '@evcs/contract/tasks';
import { answer, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { TaskList } from './task-list.tsx';

export default { title: 'features/Task list', component: TaskList } satisfies Meta;

export const AfterAFailure: StoryObj = {
  beforeEach: serve(
    answer(listTasks, () => ({
      items: [
        {
          version: 1,
          id: '1',
          name: '同步设备状态',
          kind: 'pull-statuses',
          kindName: '同步设备状态',
          group: 1,
          status: 1,
          builtIn: true,
          operatorId: null,
          operatorName: null,
          schedule: '*/15 * * * *',
          nextRunAt: '2026-06-15T12:15:00+08:00',
          lastRunAt: '2026-06-15T12:00:00+08:00',
          lastOutcome: 'failed' as const,
          lastError: '示例运营商：连接被拒绝',
          lastDurationMs: 1250,
          recentFailures: 3,
        },
      ],
      total: 1,
      totalCapped: false,
    })),
  ),
  async play({ canvas }) {
    await expect((await canvas.findByText('*/15 * * * *')).closest('tr')).toHaveTextContent('1.25');
  },
};
