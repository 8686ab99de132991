import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { RecordLink } from './page-link.tsx';

export default { title: 'ui/Links' } satisfies Meta;

export const ToRecord: StoryObj = {
  render: () => (
    <RecordLink kind="station" id="7">
      示例充电站 7
    </RecordLink>
  ),
  async play({ canvas }) {
    await expect(canvas.getByRole('link')).toHaveAttribute('href', '#/station?id=7');
  },
};
