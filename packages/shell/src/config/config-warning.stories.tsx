import type { Meta, StoryObj } from '@storybook/react-vite';
import { ConfigWarning } from './config-warning.tsx';

const meta = {
  title: 'Shell/Configuration warning',
  component: ConfigWarning,
  args: { problem: { kind: 'damaged' } },
} satisfies Meta<typeof ConfigWarning>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Damaged: Story = {};

export const WrongSwitches: Story = {
  args: { problem: { kind: 'switches', names: ['routeMode'] } },
};
