import { Dialog } from '@evcs/ui';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, waitFor, within } from 'storybook/test';
import { inSampleConsole, openSampleConsole, sampleSession } from '../testing/sample-console.tsx';
import { useConsole } from '../console-store.ts';
import { useSettings } from '../settings/settings-store.ts';
import type { Theme } from '../settings/theme.ts';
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

const sideMenu = async () =>
  within(await screen.findByRole('navigation', { name: /主菜单|Main menu/ }));
const sections = async () =>
  within(await screen.findByRole('navigation', { name: /栏目|Sections/ }));
const settled = () => waitFor(() => expect(document.getAnimations()).toHaveLength(0));

const themed = (theme: Partial<Theme>): Story => ({
  beforeEach: openSampleConsole({ theme }),
  async play() {
    await expect((await sideMenu()).getByRole('link', { current: 'page' })).toBeVisible();
    await settled();
  },
});

export const Vertical: Story = {
  ...themed({ layout: 'vertical' }),
  async play({ canvas, userEvent }) {
    const menu = await sideMenu();
    await userEvent.click(menu.getByRole('button', { name: /系统管理|System/ }));
    await expect(menu.getAllByRole('button', { expanded: true })).toHaveLength(2);
    await userEvent.click(canvas.getByRole('button', { name: /收起菜单|Fold the menu/ }));
    await expect(localStorage.getItem('collapse')).toBe('true');
    await expect(menu.queryByRole('button', { expanded: true })).toBeNull();
    await settled();
  },
};

export const CommonKeepsItsHeaderFixed: Story = {
  ...themed({ layout: 'common', fixedHeader: false }),
  async play() {
    await sideMenu();
    await expect(document.documentElement.scrollHeight).toBe(innerHeight);
    await settled();
  },
};

export const Column: Story = {
  ...themed({ layout: 'column' }),
  async play({ userEvent }) {
    useSettings.setState({ collapse: true });
    await userEvent.click((await sections()).getByRole('link', { name: /统计分析|Statistics/ }));
    const current = await (await sideMenu()).findByRole('link', { current: 'page' });
    await expect(current).toHaveAttribute('href', '#/operation/stats/city/year');
    await settled();
  },
};
export const ColumnHorizontal = themed({ layout: 'column', columnStyle: 'horizontal' });
export const ColumnCard = themed({ layout: 'column', columnStyle: 'card' });
export const ColumnArrow = themed({ layout: 'column', columnStyle: 'arrow' });

export const Comprehensive: Story = {
  ...themed({ layout: 'comprehensive' }),
  async play({ userEvent }) {
    await userEvent.click((await sections()).getByRole('link', { name: /会员管理|Members/ }));
    await waitFor(() => expect(document.title).toMatch(/^(会员|All members) /));
    await expect((await sideMenu()).getAllByRole('link')).toHaveLength(1);
    await settled();
  },
};

export const ComprehensiveWithoutOpening: Story = {
  ...themed({ layout: 'comprehensive', openFirstMenu: false }),
  async play({ userEvent }) {
    await userEvent.click((await sections()).getByRole('button', { name: /会员管理|Members/ }));
    await expect((await sideMenu()).getByRole('link')).toHaveTextContent(/会员|All members/);
    await expect(document.title).toMatch(/^(充电站|Stations) /);
    await settled();
  },
};

export const Empty: Story = {
  async play({ canvas }) {
    location.hash = '/operation/orders?layout=empty';
    await waitFor(() => expect(canvas.queryByRole('navigation')).toBeNull());
    await expect(canvas.getByRole('main').getBoundingClientRect().bottom).toBe(innerHeight);
    await settled();
  },
};

export const HeaderScrollsAway: Story = {
  ...themed({ layout: 'vertical', fixedHeader: false }),
  async play({ canvas }) {
    const menu = await sideMenu();
    scrollTo(0, 200);
    await expect(canvas.getByRole('banner').getBoundingClientRect().bottom).toBeLessThan(0);
    await expect(menu.getAllByRole('link')[0]!.getBoundingClientRect().top).toBeGreaterThan(0);
    scrollTo(0, 0);
    await settled();
  },
};

const PageWithDialog = () => (
  <Dialog title="备注" onClose={() => {}}>
    已核实
  </Dialog>
);

export const DialogDraggedOverTheMenu: Story = {
  beforeEach: [
    openSampleConsole({ theme: { layout: 'vertical' } }),
    () => useConsole.setState({ views: { page: PageWithDialog } }),
  ],
  async play({ canvas, userEvent }) {
    await sideMenu();
    await settled();
    const target = canvas.getByRole('heading', { name: '备注' });
    const { x, y } = target.getBoundingClientRect();
    await userEvent.pointer([
      { keys: '[MouseLeft>]', target, coords: { clientX: x, clientY: y } },
      { target, coords: { clientX: -5000, clientY: -5000 } },
      { keys: '[/MouseLeft]' },
    ]);
    await expect(canvas.getByRole('dialog').contains(document.elementFromPoint(12, 30))).toBe(true);
  },
};

export const Narrow: Story = {
  globals: { viewport: { value: 'mobile2' } },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: /展开菜单|Unfold the menu/ }));
    await userEvent.click((await sideMenu()).getByRole('link', { name: /订单管理|Orders/ }));
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
    await expect(document.title).toMatch(/订单管理|Orders/);
    await settled();
  },
};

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
