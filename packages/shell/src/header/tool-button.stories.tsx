import type { Meta, StoryObj } from '@storybook/react-vite';
import { IconBell } from '@tabler/icons-react';
import { expect } from 'storybook/test';
import { ToolButton } from './tool-button.tsx';

const meta = {
  title: 'Shell/Tool button',
  component: ToolButton,
  args: { label: '通知', icon: IconBell },
} satisfies Meta<typeof ToolButton>;
export default meta;

export const WithCount: StoryObj<typeof meta> = {
  args: { count: 120 },
  async play({ canvas }) {
    await expect(canvas.getByRole('button')).toHaveAccessibleName('通知 (120)');
  },
};
