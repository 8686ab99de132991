import { ApiError } from '@evcs/api-client';
import { confirmSecondFactor } from '@evcs/contract/second-factor';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { answer, serve } from '../testing/index.ts';
import { Enrolment } from './second-factor.tsx';

export default { title: 'ui/Second factor' } satisfies Meta;

const offer = {
  secret: 'JBSWY3DPEHPK3PXP',
  uri: '',
  image: 'data:image/svg+xml,%3Csvg xmlns="http://www.w3.org/2000/svg"/%3E',
};

export const AWrongCodeAndThenTheRightOne: StoryObj = {
  render: () => <Enrolment offer={offer} onDone={fn()} />,
  beforeEach: serve(
    answer(confirmSecondFactor, ({ code }) => {
      if (code !== '123456') throw new ApiError(400, '动态口令错误');
      return { recoveryCodes: ['01234-56789-abcde-f0123'] };
    }),
  ),
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByRole('textbox'), '12345{Enter}');
    await canvas.findByText('动态口令错误');
    await userEvent.type(canvas.getByRole('textbox'), '6{Enter}');
    await expect(await canvas.findByRole('note', { name: '恢复码' })).toHaveTextContent(
      '01234-56789',
    );
  },
};
