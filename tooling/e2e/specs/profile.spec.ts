import { expect, signIn, test } from '../harness/index.ts';
import { password } from '../harness/installation.ts';

test('an administrator keeps their own account, and the system log shows each change', async ({
  page,
  installation,
}) => {
  const { operations } = await installation.serve();
  const dialog = page.getByRole('dialog');
  await signIn(page, operations, 'admin');
  await page.goto(`${operations.url}/#/evcs/personalCenter`);
  await expect(page.getByRole('cell', { name: '127.0.0.1' })).toBeVisible();

  await page.getByRole('button', { name: '编辑资料' }).click();
  await dialog.getByLabel('手机号').fill('138 0000 1234');
  await dialog.getByRole('button', { name: '保存' }).click();
  await expect(page.getByText('138****1234')).toBeVisible();

  const chooser = page.locator('input[type=file]');
  const file = { name: 'me.png', mimeType: 'image/png' };
  await chooser.setInputFiles({ ...file, buffer: Buffer.from('not a picture') });
  await expect(page.getByText('“me.png”不是 PNG、JPEG 或 WebP 图片。')).toBeVisible();
  await chooser.setInputFiles({ ...file, buffer: await page.screenshot() });
  await expect(page.getByAltText('我的头像')).toHaveJSProperty('naturalWidth', 256);

  await page.getByRole('button', { name: '修改密码' }).click();
  await dialog.getByLabel(/^当前密码/).fill('a wrong guess');
  await dialog.getByLabel(/^新密码/).fill('Another-2026');
  await dialog.getByLabel(/^确认新密码/).fill('Another-2026');
  await page.keyboard.press('Enter');
  await expect(dialog.getByText('当前密码错误')).toBeVisible();
  await dialog.getByLabel(/^当前密码/).fill(password);
  await page.keyboard.press('Enter');
  await expect(page.getByText('密码已修改')).toBeVisible();

  await page.goto(`${operations.url}/#/evcs/systemLog?kind=change`);
  await expect(page.getByRole('row', { name: /修改密码/ })).toHaveText([/成功/, /失败/]);
  await page.getByRole('button', { name: '修改个人资料' }).click();
  await expect(dialog.getByRole('row', { name: /手机号/ })).toHaveText('手机号—138****1234');
});
