import type { Meta, StoryObj } from '@storybook/react-vite';
import { inSampleConsole } from '../testing/sample-console.tsx';
import { DemoBanner } from './demo-banner.tsx';

const meta = {
  ...inSampleConsole,
  title: 'Shell/Demo banner',
  component: DemoBanner,
} satisfies Meta<typeof DemoBanner>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Generating: Story = {};
