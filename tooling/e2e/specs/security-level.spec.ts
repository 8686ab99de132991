import type { Page } from '@playwright/test';
import { TOTP } from 'otpauth';
import { button, expect, signInByApi, submit, test } from '../harness/index.ts';
import { password } from '../harness/installation.ts';

const chosen = 'A-much-better-one-7';

async function typePassword(page: Page, username: string, given: string) {
  await page.locator('[name=username]').fill(username);
  await page.locator('[name=password]').fill(given);
  await button(page, '登录').click();
}

async function enrol(page: Page) {
  await expect(page.getByRole('img', { name: '二维码' })).toBeVisible();
  const secret = (await page.locator('code').innerText()).replaceAll(' ', '');
  await page.getByRole('textbox', { name: '动态口令' }).fill(new TOTP({ secret }).generate());
  await button(page, '确认启用').click();
  const codes = await page.getByRole('note', { name: '恢复码' }).innerText();
  await button(page, '我已保存').click();
  return codes.split('\n');
}

test('at level 3 the auditor sets a password and a second factor, and is signed out when idle', async ({
  page,
  installation,
}) => {
  installation.env.EVCS_SECURITY_LEVEL = '3';
  const { operations } = await installation.serve();
  await page.clock.install();
  await page.goto(operations.url);
  const given = /audit-admin +(\S+)/.exec(installation.output)?.[1] ?? '';
  await typePassword(page, 'audit-admin', given);
  await expect(page.getByText('至少 10 个字符')).toBeVisible();
  for (const [label, value] of [
    ['当前密码', given],
    ['新密码', chosen],
    ['确认新密码', chosen],
  ] as const)
    await page.getByLabel(label, { exact: true }).fill(value);
  await button(page, '修改密码').click();
  const [recovery = ''] = await enrol(page);

  await expect(page).toHaveURL(/home/);
  await page.goto(`${operations.url}/#/evcs/systemLog`);
  await expect(page.getByRole('row', { name: '启用动态口令' })).toContainText('audit-admin');
  await expect(page.getByRole('row', { name: '安全级别改为 3 级' })).toBeVisible();

  await page.clock.fastForward('16:00');
  await expect(page.getByText('超过 15 分钟未操作')).toBeVisible();
  await typePassword(page, 'audit-admin', chosen);
  const code = page.getByRole('textbox', { name: '动态口令' });
  await code.fill('000000');
  await code.press('Enter');
  await expect(page.getByText('动态口令或恢复码错误')).toBeVisible();
  await code.fill(recovery);
  await code.press('Enter');
  await expect(page.getByRole('row', { name: '使用了恢复码' })).toBeVisible();
});

test('an account adds a second factor and a key, which the command line and a revocation end', async ({
  page,
  installation,
}) => {
  const { operations } = await installation.serve();
  await signInByApi(page, operations, 'admin');
  await page.goto(`${operations.url}/#/evcs/personalCenter`);
  await button(page, '启用动态口令').click();
  await page.getByLabel('当前密码').fill(password);
  await submit(page, '下一步');
  await enrol(page);
  await expect(page.getByText('剩余 10 个恢复码')).toBeVisible();

  await button(page, '创建 API 密钥').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox', { name: '名称' }).fill('日报');
  await dialog.getByRole('combobox', { name: '权限' }).click();
  await page.getByRole('option', { name: '查看统计', exact: false }).first().click();
  await dialog.getByRole('heading').click();
  await submit(page, '创建');
  const authorization = `Bearer ${await page.getByRole('note', { name: 'API 密钥' }).innerText()}`;
  await button(page, '我已保存').click();
  const status = async () =>
    (
      await page.request.get(`${operations.url}/api/stats`, { headers: { authorization } })
    ).status();
  expect(await status()).toBe(200);
  await page.goto(`${operations.url}/#/evcs/apiKeys`);
  await page
    .getByRole('row', { name: /日报 admin/ })
    .getByRole('button', { name: '操作' })
    .click();
  await page.getByRole('menuitem', { name: '吊销' }).click();
  await submit(page, '吊销');
  await expect.poll(status).toBe(416);

  // The embedded database allows no command beside its server.
  if (!installation.postgresUrl) return;
  await installation.evcs('user', 'reset-second-factor', 'admin');
  await expect(page.getByText('您的动态口令已变更')).toBeVisible();
  await typePassword(page, 'admin', password);
  await expect(page.getByRole('row', { name: /日报 admin/ })).toBeVisible();
});
