import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { CaptchaField } from './captcha-field.tsx';

const captcha = {
  image: undefined,
  failure: '服务不可用，请稍后再试',
  typed: '',
  answer: {},
  setTyped: fn(),
  renew: fn(),
};

const meta = {
  title: 'Shell/Captcha',
  component: CaptchaField,
  args: { captcha, maw: 380 },
} satisfies Meta<typeof CaptchaField>;
export default meta;

export const WithoutPicture: StoryObj<typeof meta> = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button'));
    await expect(captcha.renew).toHaveBeenCalledOnce();
  },
};
