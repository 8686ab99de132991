import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, waitFor, within } from 'storybook/test';
import { useSettings } from '../settings/settings-store.ts';
import { defaultTheme } from '../settings/theme.ts';
import { inSampleConsole, openSampleConsole } from '../testing/sample-console.tsx';
import { closeThemeDrawer, openThemeDrawer } from './open-theme-drawer.ts';
import { ThemeTools } from './theme-tools.tsx';

export default {
  ...inSampleConsole,
  title: 'Shell/Theme settings',
  component: ThemeTools,
} satisfies Meta;

const saved = () => JSON.parse(localStorage.getItem('theme') ?? 'null');
const closed = () => waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());

export const Drawer: StoryObj = {
  beforeEach() {
    localStorage.removeItem('theme');
    openThemeDrawer();
    return closeThemeDrawer;
  },
  async play({ userEvent }) {
    const columnStyle = await screen.findByRole('group', { name: /分栏风格|Column style/ });
    await expect(screen.getByRole('dialog').offsetWidth).toBe(280);
    await expect(columnStyle).toBeDisabled();
    await userEvent.click(screen.getByRole('radio', { name: /分栏|Column/ }));
    await userEvent.click(within(columnStyle).getByRole('radio', { name: /箭头|Arrow/ }));
    await expect(useSettings.getState().theme.layout).toBe('column');
    await expect(saved()).toBeNull();

    await userEvent.click(screen.getByRole('button', { name: /保存|Save/ }));
    await expect(saved()).toEqual({ ...defaultTheme, layout: 'column', columnStyle: 'arrow' });
    await closed();

    openThemeDrawer();
    await userEvent.click(await screen.findByRole('button', { name: /恢复默认|Restore/ }));
    await expect(saved()).toEqual(defaultTheme);
    await closed();

    openThemeDrawer();
    await waitFor(() => expect(screen.getByRole('dialog')).toHaveStyle({ opacity: '1' }));
  },
};

export const QuickPanel: StoryObj = {
  beforeEach: openSampleConsole({ theme: { showThemeSetting: true } }),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: /随机换肤|Random skin/ }));
    await canvas.findByRole('status');
    await expect(saved().themeName).toMatch(/ocean|green|white/);
    await waitFor(() => expect(canvas.queryByRole('status')).toBeNull());
  },
};
