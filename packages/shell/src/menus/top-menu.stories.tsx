import type { Meta, StoryObj } from '@storybook/react-vite';
import { sampleTree } from '../testing/sample-routes.ts';
import { menuEntries } from './menu-entries.ts';
import { inSampleConsole } from '../testing/sample-console.tsx';
import { TopMenu } from './top-menu.tsx';

const meta = {
  ...inSampleConsole,
  title: 'Shell/Top menu',
  component: TopMenu,
  args: { entries: menuEntries(sampleTree) },
} satisfies Meta<typeof TopMenu>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Overflowing: Story = {
  decorators: [
    (Menu) => (
      <div style={{ maxWidth: 640, padding: 8, background: 'var(--evcs-menu-bg)' }}>
        <Menu />
      </div>
    ),
  ],
};
