import type { Meta, StoryObj } from '@storybook/react-vite';
import { PageLoading } from './page-loading.tsx';

const meta = {
  title: 'Shell/Page loading',
  component: PageLoading,
} satisfies Meta<typeof PageLoading>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
