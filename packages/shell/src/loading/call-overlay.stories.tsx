import type { Meta, StoryObj } from '@storybook/react-vite';
import { CallOverlay, showCallOverlay } from './call-overlay.tsx';

const meta = {
  title: 'Shell/Call overlay',
  component: CallOverlay,
} satisfies Meta<typeof CallOverlay>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Covering: Story = {
  beforeEach: () => {
    showCallOverlay(true);
    return () => showCallOverlay(false);
  },
};
