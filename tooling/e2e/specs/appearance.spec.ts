import { expect, signInByApi, test } from '../harness/index.ts';

test('a saved theme outlasts a reload, until the cache is cleared', async ({ page, demo }) => {
  await signInByApi(page, demo.operations, 'admin');
  await page.goto(demo.operations.url);
  await page.getByRole('button', { name: '主题' }).click();
  for (const name of ['海洋', '跟随系统', '分栏']) await page.getByRole('radio', { name }).check();
  await page.getByRole('switch', { name: '主题快捷面板' }).check();
  await page.getByRole('button', { name: '保存' }).click();

  await page.emulateMedia({ colorScheme: 'dark' });
  await page.reload();
  await expect(page.getByRole('navigation', { name: '栏目' })).toBeVisible();
  await expect(page.locator('body')).toHaveClass('vab-theme-ocean');
  await expect(page.locator('html')).toHaveAttribute('data-mantine-color-scheme', 'dark');

  await page.getByRole('button', { name: '清理缓存' }).click();
  await page.getByRole('button', { name: '清理并重新加载' }).click();
  await expect(page.locator('body')).toHaveClass('vab-theme-default');
  await expect(page.getByRole('alertdialog')).toHaveCount(0);
});

test.describe('Internet Explorer', () => {
  test.use({ userAgent: 'Mozilla/5.0 (Windows NT 10.0; Trident/7.0; rv:11.0) like Gecko' });

  test('is warned in both languages, without the bundle', async ({ page, demo }) => {
    await page.addInitScript('delete window.CSS');
    await page.route('**/static/**', (route) => route.abort());
    await page.goto(demo.operator.url);

    const warning = page.getByRole('alertdialog', { name: '温馨提示' });
    await expect(warning).toContainText(/微软已停止支持.*极速模式.*Microsoft no longer supports/);
    await expect(warning.getByRole('button')).toHaveCount(0);
  });
});
