import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inSampleConsole, openSampleConsole } from '../testing/sample-console.tsx';
import { TabBar } from './tab-bar.tsx';

const meta = {
  ...inSampleConsole,
  title: 'Shell/Tab bar',
  component: TabBar,
} satisfies Meta<typeof TabBar>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Card: Story = {};

export const Smart: Story = { beforeEach: openSampleConsole({ theme: { tabsBarStyle: 'smart' } }) };

export const Smooth: Story = {
  beforeEach: openSampleConsole({ theme: { tabsBarStyle: 'smooth' } }),
};

export const WithoutIcons: Story = {
  beforeEach: openSampleConsole({ theme: { showTabsBarIcon: false } }),
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { current: 'page' }).querySelector('svg')).toBeNull();
  },
};

export const Off: Story = {
  args: { end: '充电设施' },
  beforeEach: openSampleConsole({ theme: { showTabs: false } }),
  async play({ canvas }) {
    await expect(canvas.queryByRole('navigation')).toBeNull();
    await expect(canvas.getByText('充电设施')).toBeVisible();
  },
};
