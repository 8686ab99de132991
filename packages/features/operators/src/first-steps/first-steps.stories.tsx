import { listFirstSteps } from '@evcs/contract/first-steps';
import { answer, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, within } from 'storybook/test';
import { FirstSteps } from './first-steps.tsx';

export default { title: 'features/First steps' } satisfies Meta;

export const OperatorAdmitted: StoryObj = {
  parameters: { frame: { permissions: ['user:edit'] } },
  beforeEach: serve(
    answer(listFirstSteps, () => [
      { key: 'operator' as const, done: true },
      { key: 'connection' as const, done: false },
      { key: 'stations' as const, done: false },
      { key: 'orders' as const, done: false },
      { key: 'officials' as const, done: true },
    ]),
  ),
  render: () => <FirstSteps />,
  async play({ canvas }) {
    const next = within(await canvas.findByRole('listitem', { current: 'step' }));
    await expect(next.getByRole('link', { name: '导入文件' })).toHaveAttribute(
      'href',
      expect.stringMatching(/^#\/import\b/),
    );
    await expect(canvas.getAllByRole('img', { name: '已完成' })).toHaveLength(2);
  },
};
