import { Group } from '@mantine/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, waitFor } from 'storybook/test';
import { CopyableId } from './copyable-id.tsx';
import { Hint } from './hint.tsx';
import { StatusBadge } from './status-badge.tsx';

export default { title: 'ui/Values' } satisfies Meta;

export const Statuses: StoryObj = {
  render: () => (
    <Group>
      <StatusBadge tone="success">正常使用</StatusBadge>
      <StatusBadge tone="info">充电中</StatusBadge>
      <StatusBadge tone="warning">维护中</StatusBadge>
      <StatusBadge tone="danger">故障</StatusBadge>
      <StatusBadge tone="neutral">未知</StatusBadge>
    </Group>
  ),
};

export const Id: StoryObj = { render: () => <CopyableId value="MA0000001202601310001" /> };

export const Formula: StoryObj = {
  render: () => <Hint label="在线率">未离线的充电枪 ÷ 状态已知的充电枪</Hint>,
  async play({ canvas, userEvent }) {
    // Whether a simulated Tab counts as visible focus depends on the story before.
    await userEvent.hover(canvas.getByRole('button'));
    await expect(await screen.findByRole('tooltip')).toHaveTextContent('状态已知的充电枪');
    await userEvent.unhover(canvas.getByRole('button'));
    await waitFor(() => expect(screen.queryByRole('tooltip')).toBeNull());
  },
};
