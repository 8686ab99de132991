import { ApiError } from '@evcs/api-client';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { QueryFailure } from './query-failure.tsx';

const meta = {
  title: 'ui/Query failure',
  component: QueryFailure,
  args: { onRetry: fn() },
} satisfies Meta<typeof QueryFailure>;
export default meta;
type Story = StoryObj<typeof meta>;

export const NotFound: Story = { args: { error: new ApiError(404, '不存在') } };
export const Unavailable: Story = {
  args: { error: new ApiError(503, '服务不可用，请稍后再试') },
  async play({ canvas, userEvent, args }) {
    await userEvent.click(canvas.getByRole('button'));
    await expect(args.onRetry).toHaveBeenCalledOnce();
  },
};
