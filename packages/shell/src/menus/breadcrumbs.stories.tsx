import type { Meta, StoryObj } from '@storybook/react-vite';
import { sampleTree } from '../testing/sample-routes.ts';
import { inSampleConsole } from '../testing/sample-console.tsx';
import { Breadcrumbs } from './breadcrumbs.tsx';

const meta = {
  ...inSampleConsole,
  title: 'Shell/Breadcrumbs',
  component: Breadcrumbs,
  args: { tree: sampleTree },
} satisfies Meta<typeof Breadcrumbs>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Nested: Story = {};
