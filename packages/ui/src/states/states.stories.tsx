import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { EmptyState, FailedState, ForbiddenState, LoadingState } from './states.tsx';

export default { title: 'ui/States' } satisfies Meta;

export const Loading: StoryObj = { render: () => <LoadingState /> };
export const Empty: StoryObj = {
  render: () => <EmptyState description="导入订单文件后，订单会显示在这里。" />,
};
export const Failed: StoryObj = {
  render: () => <FailedState error={new Error('服务器没有响应')} onRetry={fn()} />,
};
export const Forbidden: StoryObj = { render: () => <ForbiddenState /> };
