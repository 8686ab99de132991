import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inSampleConsole, openSampleConsole } from '../testing/sample-console.tsx';
import { SignInPage } from './sign-in-page.tsx';

const meta = {
  ...inSampleConsole,
  title: 'Shell/Sign-in',
  component: SignInPage,
  parameters: { frame: { padded: false } },
} satisfies Meta<typeof SignInPage>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Operations: Story = {};

export const Government: Story = { beforeEach: openSampleConsole({ audience: 'government' }) };

export const Operator: Story = { beforeEach: openSampleConsole({ audience: 'operator' }) };

export const Invalid: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.type(canvas.getByLabelText(/^(密码|Password)$/), '12345{Enter}');
    await expect(canvas.getByText(/不能为空|cannot be empty/)).toBeVisible();
    await expect(canvas.getByText(/少于6位|less than 6/)).toBeVisible();
    await expect(canvas.getByLabelText(/用户名|Username/)).toHaveFocus();
  },
};
