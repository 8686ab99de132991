import type { Meta, StoryObj } from '@storybook/react-vite';
import { inSampleConsole } from '../testing/sample-console.tsx';
import { Brand } from './brand.tsx';

const meta = {
  ...inSampleConsole,
  title: 'Shell/Brand',
  component: Brand,
} satisfies Meta<typeof Brand>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const LogoOnly: Story = { args: { logoOnly: true } };
