import type { Meta, StoryObj } from '@storybook/react-vite';
import { inSampleConsole } from '../testing/sample-console.tsx';
import { Footer } from './footer.tsx';

const meta = {
  ...inSampleConsole,
  title: 'Shell/Footer',
  component: Footer,
} satisfies Meta<typeof Footer>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
