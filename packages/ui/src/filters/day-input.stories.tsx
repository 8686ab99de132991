import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { DayInput } from './day-input.tsx';

const meta = {
  title: 'ui/Day input',
  component: DayInput,
  args: { label: '日期', maw: 200, onChange: fn() },
} satisfies Meta<typeof DayInput>;
export default meta;

export const Typed: StoryObj<typeof meta> = {
  async play({ canvas, userEvent, args }) {
    await userEvent.type(canvas.getByLabelText('日期'), '2026/1/31{Enter}');
    await expect(args.onChange).toHaveBeenCalledWith('2026-01-31');
  },
};
