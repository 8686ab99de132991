import { getLogEntry, listLogEntries, type LogEntry } from '@evcs/contract/system-log';
import { answer, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { SystemLog } from './system-log.tsx';

const entry: LogEntry = {
  id: '1',
  time: '2026-06-15T12:00:00+08:00',
  kind: 'change',
  action: '编辑用户',
  subject: 'gov-city',
  succeeded: true,
  detail: null,
  apiKey: null,
  username: 'admin',
  audience: 'operations',
  address: '192.0.2.1',
};

export default { title: 'features/System log', component: SystemLog } satisfies Meta;

export const OpenedEntry: StoryObj = {
  beforeEach: serve(
    answer(listLogEntries, () => ({ items: [entry], total: 1, totalCapped: false })),
    answer(getLogEntry, () => ({
      ...entry,
      changeCount: 1,
      changes: [
        {
          id: '1',
          table: 'accounts',
          tableLabel: '用户',
          name: 'gov-city',
          operation: 'changed' as const,
          fields: [{ column: 'scope', label: '数据范围', before: '杭州市', after: '宁波市' }],
        },
      ],
    })),
  ),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: entry.action }));
    await expect(await canvas.findByRole('deletion')).toHaveTextContent('杭州市');
    await expect(canvas.getByRole('insertion')).toHaveTextContent('宁波市');
  },
};
