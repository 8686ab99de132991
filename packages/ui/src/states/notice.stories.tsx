import type { Meta, StoryObj } from '@storybook/react-vite';
import { Notice } from './notice.tsx';

export default { title: 'ui/Notice' } satisfies Meta;

export const Warning: StoryObj = {
  render: () => <Notice tone="warning">该运营商已 3 小时未上报状态。</Notice>,
};
export const Danger: StoryObj = {
  render: () => <Notice tone="danger">钱包余额不足，无法启动充电。</Notice>,
};
