import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { ShareBar } from './share-bar.tsx';

export default { title: 'ui/ShareBar', component: ShareBar } satisfies Meta;

export const TwoParts: StoryObj<typeof ShareBar> = {
  args: {
    title: '充电桩（台）',
    parts: [
      { label: '直流', value: 1500 },
      { label: '交流', value: 500 },
      { label: '其他', value: 0 },
    ],
  },
  async play({ canvas }) {
    await expect(canvas.getByText('直流 1,500 · 75.0%')).toBeVisible();
    await expect(canvas.queryByText(/其他/)).toBeNull();
  },
};
