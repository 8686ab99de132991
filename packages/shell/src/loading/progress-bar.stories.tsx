import type { Meta, StoryObj } from '@storybook/react-vite';
import { navigationBar } from '../constants.ts';
import { ProgressBar } from './progress-bar.tsx';

const meta = {
  title: 'Shell/Progress bar',
  component: ProgressBar,
  args: { active: true, pace: navigationBar },
} satisfies Meta<typeof ProgressBar>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Running: Story = {};
