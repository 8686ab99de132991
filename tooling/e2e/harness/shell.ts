import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { routes } from '../console/routes.ts';
import { holdToken } from './actions.ts';
import { BasicServer, forAccount } from './basic-server.ts';
import { test as base } from './test.ts';

interface ShellFixtures {
  /** Not yet serving. The test fails if a console makes a call that it does not know. */
  basicServer: BasicServer;
  /** The basic server with the test console, its routes and the one call of its lists. */
  server: BasicServer;
  /** Loads the test console afresh at an address, signed in if an account is given. */
  open: (address: string, account?: string) => Promise<void>;
}

export const test = base.extend<ShellFixtures>({
  async basicServer({}, use) {
    const server = new BasicServer();
    server.configure();
    await use(server);
    server.close();
    expect(server.calls.map(({ name }) => name).filter((name) => !server.answers[name])).toEqual(
      [],
    );
  },

  async server({ basicServer: server }, use) {
    server.routes = routes;
    server.answers['GET /records'] = forAccount(
      (account, { query }) => `Records of ${account}: ${query.get('filter') ?? 'all'}`,
    );
    await server.serve(join(import.meta.dirname, '../dist'));
    await use(server);
  },

  async open({ page, server }, use) {
    await use(async (address, account) => {
      await (account ? holdToken(page, server.url, account) : page.goto('about:blank'));
      await page.goto(`${server.url}/#${address}`);
    });
  },
});

export const menuLinks = (page: Page) =>
  page.getByRole('navigation', { name: '主菜单' }).getByRole('link');

export const menuLink = (page: Page, name: string) => menuLinks(page).filter({ hasText: name });

export const tabs = (page: Page) =>
  page.getByRole('navigation', { name: '已打开的页面' }).getByRole('link');

export const tab = (page: Page, name: string) => tabs(page).filter({ hasText: name });

/** Shows a tab, and waits until it is the active one. */
export async function showTab(page: Page, name: string): Promise<void> {
  await tab(page, name).click();
  await expect(tab(page, name)).toHaveAttribute('aria-current', 'page');
}

export async function tabCommand(page: Page, name: string, command: string): Promise<void> {
  await tab(page, name).click({ button: 'right' });
  await page.getByRole('menuitem', { name: command }).click();
  await expect(page.getByRole('menu')).toBeHidden();
}

/** Changes the address without loading the console again, and waits for the tab of that name. */
export async function visit(page: Page, address: string, name: string): Promise<void> {
  await page.evaluate((hash) => location.assign(`#${hash}`), address);
  await expect(tab(page, name)).toHaveAttribute('aria-current', 'page');
}

export const field = (page: Page, name: string) => page.getByRole('textbox', { name });

export const storedToken = (page: Page) => page.evaluate(() => sessionStorage.getItem('token'));
