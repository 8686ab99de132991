import type { Meta, StoryObj } from '@storybook/react-vite';
import { inSampleConsole, sampleSession } from '../testing/sample-console.tsx';
import { MobileLayout } from './vertical-layout.tsx';

const meta = {
  ...inSampleConsole,
  title: 'Shell/Narrow layout',
  component: MobileLayout,
  parameters: { frame: { padded: false } },
  args: sampleSession,
} satisfies Meta<typeof MobileLayout>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Narrow: Story = {};
