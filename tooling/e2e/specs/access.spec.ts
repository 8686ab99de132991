import type { Page } from '@playwright/test';
import { columnTexts, expect, openScreen, signIn, signInByApi, test } from '../harness/index.ts';
import { password } from '../harness/installation.ts';

async function choose(page: Page, label: string, option: string) {
  const input = page.getByRole('dialog').getByRole('combobox', { name: label });
  await input.click({ force: true });
  await page.getByRole('option', { name: option, exact: true }).click();
  await input.blur();
}

async function saveDialog(page: Page) {
  await page.getByRole('dialog').getByRole('button', { name: '保存' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

async function togglePermissions(page: Page, ...names: string[]) {
  for (const name of names) await page.getByRole('checkbox', { name, exact: true }).click();
  await page.getByRole('button', { name: '保存', exact: true }).click();
  await expect(page.getByText('未保存')).toBeHidden();
}

test('a user sees exactly what their role and city allow, until it is taken away', async ({
  page,
  context,
  demo: { operations },
}) => {
  test.slow();
  const screen = (path: string) => `${operations.url}/#/evcs/${path}`;

  await signInByApi(page, operations, 'admin');
  await page.goto(screen('roleManagement'));
  await page.getByRole('button', { name: '新增角色' }).click();
  await page.getByRole('dialog').getByLabel('角色名称').fill('地市专员');
  await saveDialog(page);
  await expect(page.getByRole('heading', { name: '地市专员' })).toBeVisible();
  const rolePermissions = page.url();
  await togglePermissions(page, '充电站', '用户管理', '重置密码');

  await page.goto(screen('userManagement'));
  await page.getByRole('button', { name: '新增用户' }).click();
  await page.getByRole('menuitem', { name: '充电设施运营管理平台' }).click();
  const form = page.getByRole('dialog');
  await form.getByLabel('用户名').fill('Admin');
  await form.getByLabel('姓名').fill('示例专员');
  await form.getByLabel('初始密码').fill(password);
  await choose(page, '角色', '地市专员');
  await choose(page, '数据范围', '指定地区');
  await choose(page, '地市或区县', '宁波市');
  await form.getByRole('button', { name: '保存' }).click();
  await expect(form.getByText('该用户名已被使用')).toBeVisible();
  await form.getByLabel('用户名').fill('ningbo');
  await saveDialog(page);

  const theirs = await context.newPage();
  await signIn(theirs, operations, 'ningbo');
  await theirs.goto(screen('roleManagement'));
  await expect(theirs.getByRole('heading', { name: '无权访问此页面' })).toBeVisible();

  await theirs.goto(screen('userManagement'));
  expect(await columnTexts(theirs, '用户名')).toEqual(['ningbo']);
  await expect(theirs.getByRole('button', { name: '新增用户' })).toBeHidden();
  await theirs.getByRole('button', { name: '操作', exact: true }).click();
  await expect(theirs.getByRole('menu').getByRole('menuitem')).toHaveText(['重置密码']);

  await openScreen(theirs, operations, 'stations');
  const places = await columnTexts(theirs, '所在地区');
  expect(new Set(places.map((place) => place.split(' · ')[0]))).toEqual(new Set(['宁波市']));
  const menu = theirs.getByRole('navigation').filter({ hasText: '系统管理' });
  await expect(menu).toContainText('充电设施');
  await expect(menu).not.toContainText(/订单|统计/);

  await page.goto(rolePermissions);
  await togglePermissions(page, '充电站');
  await expect(theirs).toHaveURL(/#\/403/);
});
