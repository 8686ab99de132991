import type { Meta, StoryObj } from '@storybook/react-vite';
import { sampleTree } from '../testing/sample-routes.ts';
import { menuEntries } from '../menus/menu-entries.ts';
import { inSampleConsole } from '../testing/sample-console.tsx';
import { SideBar } from './side-bar.tsx';

const meta = {
  ...inSampleConsole,
  title: 'Shell/Side bar',
  component: SideBar,
  args: { entries: menuEntries(sampleTree) },
} satisfies Meta<typeof SideBar>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Open: Story = {};

export const Folded: Story = { args: { folded: true } };
