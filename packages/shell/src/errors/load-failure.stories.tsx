import type { Meta, StoryObj } from '@storybook/react-vite';
import { LoadFailure } from './load-failure.tsx';

const meta = {
  title: 'Shell/Load failure',
  component: LoadFailure,
} satisfies Meta<typeof LoadFailure>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
