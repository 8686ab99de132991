import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Pager } from './pager.tsx';

const meta = {
  title: 'ui/Pager',
  component: Pager,
  args: { page: 3, pageSize: 20, total: 1234, onPage: fn(), onPageSize: fn() },
} satisfies Meta<typeof Pager>;
export default meta;

export const Paging: StoryObj<typeof meta> = {
  async play({ canvas, userEvent, args }) {
    await userEvent.click(canvas.getByRole('button', { name: '下一页' }));
    await expect(args.onPage).toHaveBeenCalledWith(4);
  },
};
