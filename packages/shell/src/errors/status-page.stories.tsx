import type { Meta, StoryObj } from '@storybook/react-vite';
import { StatusPage } from './status-page.tsx';

const meta = {
  title: 'Shell/Status page',
  component: StatusPage,
  args: { status: 403 },
} satisfies Meta<typeof StatusPage>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Forbidden: Story = {};

export const NotFound: Story = { args: { status: 404 } };
