import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, waitFor } from 'storybook/test';
import { buildRouteTree } from '../routing/route-tree.ts';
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

const group = (path: string, size: number, meta = {}) => ({
  path,
  meta: { title: path, ...meta },
  children: Array.from({ length: size }, (_, at) => ({ path: String(at), component: 'page' })),
});
const entriesOf = (...routes: ReturnType<typeof group>[]) =>
  menuEntries(buildRouteTree(routes, ['page']).tree);

export const OpenByDefault: Story = {
  args: { entries: entriesOf(group('/vab', 2), group('/other', 2)) },
  async play({ canvas }) {
    await expect(canvas.getByRole('button', { expanded: true })).toHaveTextContent('/vab');
  },
};

export const ScrollsAbove18Children: Story = {
  args: { folded: true, entries: entriesOf(group('/few', 18), group('/many', 19)) },
  async play({ canvas, userEvent }) {
    for (const [name, maxHeight] of [
      ['/few', ''],
      ['/many', '86vh'],
    ]) {
      await userEvent.hover(canvas.getByRole('button', { name }));
      await expect((await screen.findByRole('menu', { name })).style.maxHeight).toBe(maxHeight);
    }
    await userEvent.unhover(canvas.getByRole('button', { name: '/many' }));
    await waitFor(() => expect(screen.queryByRole('menu')).toBeNull());
  },
};

const markup = '<img src=x onerror=alert(1)>';

export const MarkupStaysText: Story = {
  args: {
    entries: entriesOf(group('/a', 1, { title: markup, icon: 'pile")', isCustomSvg: true })),
  },
  async play({ canvas }) {
    const item = canvas.getByRole('button', { name: markup });
    await expect(item.querySelector('img')).toBeNull();
    await expect(item.querySelector<HTMLElement>('[style]')!.style.maskImage).toBe(
      'url("icons/pile%22).svg")',
    );
  },
};
