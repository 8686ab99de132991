import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { inSampleConsole, openSampleConsole, sampleSession } from '../testing/sample-console.tsx';
import { Shell } from './shell.tsx';

const meta = {
  ...inSampleConsole,
  title: 'Shell/Layouts',
  component: Shell,
  parameters: { frame: { padded: false } },
  args: { session: sampleSession },
} satisfies Meta<typeof Shell>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Horizontal: Story = {};

export const Vertical: Story = { beforeEach: openSampleConsole({ theme: { layout: 'vertical' } }) };

export const TabsKeepTheirState: Story = {
  play: async ({ canvas, userEvent }) => {
    const field = (name: string) => canvas.getByRole('textbox', { name });
    const follow = async (name: string, title: RegExp) => {
      await userEvent.click(canvas.getByRole('link', { name }));
      await waitFor(() => expect(document.title).toMatch(title));
    };
    await follow('Open 007', /007/);
    await userEvent.type(field('Note'), 'first');
    await follow('Open 008', /008/);
    await userEvent.type(field('Note'), 'second');

    await follow('No. 007', /007/);
    await expect(field('Note')).toHaveValue('first');
    await userEvent.click(canvas.getByRole('button', { name: /刷新|Refresh/ }));
    await expect(field('Note')).toHaveValue('');

    await userEvent.click(canvas.getByRole('button', { name: /No. 007/ }));
    await waitFor(() => expect(field('Note')).toHaveValue('second'));
    await waitFor(() => expect(document.getAnimations()).toHaveLength(0));
  },
};
