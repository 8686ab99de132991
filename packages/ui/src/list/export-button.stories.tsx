import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { ExportButton } from './export-button.tsx';

const meta = {
  title: 'ui/Export button',
  component: ExportButton,
  args: { path: '/stations', input: {} },
} satisfies Meta<typeof ExportButton>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Ready: Story = {};
export const NothingToExport: Story = {
  args: { input: undefined },
  async play({ canvas }) {
    await expect(canvas.getByRole('button', { name: '导出' })).toBeDisabled();
  },
};
