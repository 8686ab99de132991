import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { createCaptcha } from '@evcs/contract/session';
import { answer, serve } from '@evcs/ui/testing';
import { queryClient } from '../console-store.ts';
import { entranceQuery } from '../sign-in/use-entrance.ts';
import { inSampleConsole, openSampleConsole } from '../testing/sample-console.tsx';
import { RegisterPage } from './register-page.tsx';

const meta = {
  ...inSampleConsole,
  title: 'Shell/Register',
  component: RegisterPage,
  parameters: { frame: { padded: false } },
} satisfies Meta<typeof RegisterPage>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Closed: Story = {};

export const Operator: Story = {
  beforeEach: [
    openSampleConsole({ audience: 'operator' }),
    serve(answer(createCaptcha, () => ({ captchaId: 'sample', image: '' }))),
    () => {
      queryClient.setQueryData(entranceQuery.queryKey, { registration: 'sms', socialLogin: null });
      return () => queryClient.removeQueries(entranceQuery);
    },
  ],
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: /提交审核|Submit for review/ }));
    await expect(canvas.getByText(/请输入手机号|Enter the phone number/)).toBeVisible();
    await expect(canvas.getByLabelText(/企业名称|Company name/)).toHaveFocus();
  },
};
