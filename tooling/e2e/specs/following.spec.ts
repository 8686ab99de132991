import { getMenuTree, type Menu, updateMenu } from '@evcs/contract/menus';
import { authoriseRole, createRole, listRoles } from '@evcs/contract/roles';
import { listTasks, runTask } from '@evcs/contract/tasks';
import {
  createUser,
  disableUser,
  listUsers,
  resetUserPassword,
  updateUser,
} from '@evcs/contract/users';
import type { Audience } from '@evcs/domain/audiences';
import type { Permission } from '@evcs/domain/permissions';
import type { Scope } from '@evcs/domain/scope';
import { dayMs } from '@evcs/domain/time';
import type { Page } from '@playwright/test';
import { fillSignIn } from '../harness/actions.ts';
import type { Api } from '../harness/api.ts';
import { apiAs, columnTexts, expect, signIn, signInByApi, test } from '../harness/index.ts';
import { password } from '../harness/installation.ts';

const forbidden = (page: Page) => page.getByRole('heading', { name: '无权访问此页面' });
const city = (code: string): Scope => ({ kind: 'regions', regionCodes: [code] });

function addUser(admin: Api, audience: Audience, username: string, role: string, scope: Scope) {
  const grants = { roles: [role], departmentId: null, scope };
  return admin(createUser, { audience, username, displayName: username, password, ...grants });
}

test('menus, tabs, rows and home follow a change of access, and a sign-out gives its cause', async ({
  page,
  demo: { operations },
}) => {
  const admin = await apiAs(operations, 'admin');
  const role = await admin(createRole, { audience: 'operations', name: '随时调整' });
  async function grant(...permissions: Permission[]) {
    const { items } = await admin(listRoles, { q: '随时调整' });
    await admin(authoriseRole, { ...role, version: items[0]!.version, permissions });
  }
  await grant('station:read');
  const user = await addUser(admin, 'operations', 'follower', role.id, city('330200'));
  const stations = `${operations.url}/#/operation/baseInfo/stationList`;
  const stationLinks = page.locator('a[href*=stationList]');
  const cities = async () =>
    new Set((await columnTexts(page, '所在地区')).map((place) => place.split(' · ')[0]));

  await signIn(page, operations, 'follower');
  await page.goto(stations);
  expect(await cities()).toEqual(new Set(['宁波市']));

  await test.step('another scope replaces the rows', async () => {
    const { items } = await admin(listUsers, { q: 'follower' });
    const { version, displayName } = items[0]!;
    const grants = { roles: [role.id], departmentId: null, scope: city('330100') };
    await admin(updateUser, { ...user, version, displayName, ...grants });
    await expect.poll(cities).toEqual(new Set(['杭州市']));
  });

  await test.step('a removed screen takes its menu, tab and rows along, and home opens', async () => {
    await grant('order:read');
    await expect(forbidden(page)).toBeVisible();
    await expect(stationLinks).toHaveCount(0);
    await expect(page.getByText('所在地区')).toHaveCount(0);
    const menu = page.getByRole('navigation', { name: '主菜单' });
    await expect(menu.getByRole('button')).toHaveText(['订单管理', '系统管理']);
    await page.getByRole('link', { name: '返回首页' }).click();
    await page.waitForResponse(/accessStamp/);
    await expect(page).toHaveURL(/#\/home\/index/);
  });

  await test.step('a refused screen opens once it is granted', async () => {
    await page.goto(stations);
    await expect(forbidden(page)).toBeVisible();
    await grant('station:read');
    await expect(page).toHaveURL(stations);
  });

  await test.step('even before the console has heard of a change, nothing leads to 403', async () => {
    await page.route(/accessStamp/, (route) => route.abort());
    await grant('station:read', 'order:read');
    await page.goto(`${operations.url}/#/operation/order/allorder`);
    await expect(page.getByRole('columnheader', { name: '订单号' })).toBeVisible();

    // The home page still believes in the stations, and asks for them.
    await grant('order:read');
    const refusal = page.waitForResponse((response) => response.status() === 403);
    await page.goto(`${operations.url}/#/home/index`);
    await refusal;
    await expect(stationLinks).toHaveCount(0);
    await page.unroute(/accessStamp/);
    await page.waitForResponse(/accessStamp/);
    await expect(page).toHaveURL(/#\/home\/index/);
  });

  await admin(resetUserPassword, { ...user, password });
  await expect(page.getByRole('alert').filter({ hasText: '管理员已重置您的密码' })).toBeVisible();
  await fillSignIn(page, 'follower');
  await expect(page).toHaveURL(/#\/home\/index/);
  await admin(disableUser, user);
  await expect(page.getByRole('alert').filter({ hasText: '您的账号已被停用' })).toBeVisible();
});

const flatten = (menus: Menu[]): Menu[] =>
  menus.flatMap((menu) => [menu, ...flatten(menu.children)]);

test("a government screen has two addresses, and its menu's switch covers both", async ({
  page,
  demo: { operations, government },
}) => {
  const admin = await apiAs(operations, 'admin');
  async function setDisabled(disabled: boolean) {
    const audience = 'government';
    for (const { id, version } of flatten(await admin(getMenuTree, { audience }))) {
      if (id !== '/order' && id !== '/baseInfo/stationList') continue;
      await admin(updateMenu, { audience, id, version, disabled });
    }
  }
  const links = page.locator('a[href*="/order/list"], a[href*=stationList]');

  await signInByApi(page, government, 'gov-city');
  await page.goto(`${government.url}/#/government/order/list?pageSize=10`);
  expect(await columnTexts(page, '订单号')).toHaveLength(10);
  await page.goto(`${government.url}/#/home/index`);
  await expect(page.getByRole('main').locator(links).first()).toBeVisible();

  try {
    await setDisabled(true);
    await expect(links).toHaveCount(0);
    for (const path of [
      '/order/list',
      '/government/order/list',
      '/government/baseInfo/stationList',
    ]) {
      await page.goto(`${government.url}/#/government/baseInfo/equipment/list`);
      await expect(page).toHaveURL(`${government.url}/#/baseInfo/equipment/list`);
      await page.goto(`${government.url}/#${path}`);
      await expect(forbidden(page)).toBeVisible();
    }
  } finally {
    await setDisabled(false);
  }
  await expect(page).toHaveURL(`${government.url}/#/baseInfo/stationList`);
});

/** Makes a command believe that it runs three days ago. */
const threeDaysAgo = `--import=data:text/javascript,${encodeURIComponent(`
  import { mock } from 'node:test';
  mock.timers.enable({ apis: ['Date'], now: Date.now() - ${3 * dayMs} });
`)}`;

test('new alarms appear by themselves, and a task whose only pull failed says so', async ({
  page,
  installation,
}) => {
  installation.env.NODE_OPTIONS = threeDaysAgo;
  await installation.evcs('operator', 'add', 'MA0000001', '--name', '示例运营商');
  delete installation.env.NODE_OPTIONS;
  const { operations } = await installation.serve();
  const admin = await apiAs(operations, 'admin');
  async function run(kind: string) {
    const { items } = await admin(listTasks, { q: kind });
    await admin(runTask, { id: items[0]!.id });
  }

  await signInByApi(page, operations, 'admin');
  // The scheduled check may come first, so the page's first answer is held to an empty list.
  await page.route(/api\/alarms/, async (route) => {
    const url = new URL(route.request().url());
    url.searchParams.set('q', 'nothing');
    await route.continue({ url: url.href });
  });
  await page.goto(`${operations.url}/#/operation/monitor/alarm`);
  await expect(page.getByText('每隔几分钟')).toBeVisible();
  await page.unroute(/api\/alarms/);
  await run('check-alarms');
  await run('pull-statuses');
  await expect(page.getByRole('row', { name: '24 小时未收到账单' })).toBeVisible();

  const cause = '示例运营商：尚未填写运营商的接口地址';
  await page.goto(`${operations.url}/#/operation/task/list?q=pull-statuses`);
  await expect(page.getByRole('row', { name: cause })).toContainText('失败');
  await page.getByRole('button', { name: '同步设备状态' }).click();
  const manual = page.getByRole('dialog').getByRole('row', { name: '手动' });
  await expect(manual).toContainText('失败');
  await expect(manual).toContainText(cause);
});
