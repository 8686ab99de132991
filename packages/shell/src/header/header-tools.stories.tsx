import type { Meta, StoryObj } from '@storybook/react-vite';
import { inSampleConsole, sampleSession } from '../testing/sample-console.tsx';
import { HeaderTools } from './header-tools.tsx';

const meta = {
  ...inSampleConsole,
  title: 'Shell/Header tools',
  component: HeaderTools,
  args: { account: sampleSession.account },
} satisfies Meta<typeof HeaderTools>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
