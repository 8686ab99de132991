import type { Meta, StoryObj } from '@storybook/react-vite';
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

export const WithoutIcons: Story = {
  beforeEach: openSampleConsole({ theme: { showTabsBarIcon: false } }),
};
