import type { Page } from '@playwright/test';
import { expect, signIn, test } from '../harness/index.ts';

const tool = (page: Page, name: string | RegExp) =>
  page.getByRole('banner').getByRole('button', { name });

test('the search, full screen and the error log', async ({ page, demo }) => {
  await signIn(page, demo.operations, 'admin');
  const input = page.getByRole('combobox', { name: '全局搜索' });
  const suggestions = page.getByRole('listbox', { name: '搜索建议' });
  const chosen = suggestions.getByRole('option', { selected: true });

  await tool(page, '全局搜索').click();
  await input.fill('announce');
  await expect(chosen).toContainText('公告');
  await input.press('Enter');
  await expect(page).toHaveURL(/announcements$/);

  await page.keyboard.press('Control+k');
  await input.fill('no such thing');
  await expect(suggestions.getByRole('option')).toHaveText([/在互联网上搜索/]);
  await expect(chosen).toHaveCount(0);
  await input.press('ArrowUp');
  await expect(chosen).toHaveAttribute('target', '_blank');

  await input.fill('示例甲电动汽车服务');
  await expect(chosen).toContainText('示例甲电动汽车服务');
  await input.press('Enter');
  await expect(page).toHaveURL(/\?(id|operatorId)=/);
  await expect(input).toBeHidden();

  await tool(page, '全屏').click();
  await tool(page, '退出全屏').click();
  await page.evaluate(`document.documentElement.requestFullscreen = () => Promise.reject()`);
  await tool(page, /^全屏/).click();
  await expect(page.getByText('开启全屏失败')).toBeVisible();

  await expect(tool(page, '错误日志')).toBeHidden();
  await page.evaluate(`
    dispatchEvent(new ErrorEvent('error', { error: new Error('A <b>fault</b>') }));
    dispatchEvent(new PromiseRejectionEvent('unhandledrejection', { promise: Promise.resolve(), reason: 'Refused' }));
  `);
  await page.setViewportSize({ width: 390, height: 800 });
  await expect(tool(page, '账号')).toBeInViewport({ ratio: 1 });
  await tool(page, '错误日志 (2)').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toContainText([
    'Refused',
    'A <b>fault</b>',
  ]);
  await page.getByRole('button', { name: '清空日志' }).click();
  await expect(tool(page, '错误日志')).toBeHidden();
});

test('an announcement reaches the notices, and stays cleared', async ({ page, demo }) => {
  await signIn(page, demo.operations, 'admin');
  await tool(page, '全局搜索').click();
  await page.getByRole('option', { name: '公告' }).click();
  const dialog = page.getByRole('dialog');
  const act = async (name: string) => {
    await page.getByRole('row', { name: '停机维护' }).getByRole('button', { name: '操作' }).click();
    await page.getByRole('menuitem', { name }).click();
  };

  await page.getByRole('button', { name: '新建公告' }).click();
  await dialog.getByRole('textbox', { name: '公告标题' }).fill('停机维护');
  const body = dialog.getByRole('textbox', { name: '正文', exact: true });
  await body.fill('<i>今晚</i>');
  await page.keyboard.press('Control+k');
  await page.getByRole('combobox', { name: '全局搜索' }).press('Escape');
  await expect(dialog).toHaveAccessibleName('新建公告');
  // The editor is taken down while its tab is hidden.
  await page.goBack();
  await expect(body).toBeHidden();
  await page.goForward();
  await body.press('Control+a');
  await dialog.getByRole('button', { name: '加粗' }).first().click();
  await dialog.getByRole('button', { name: '保存草稿' }).click();

  await act('发布');
  await dialog.getByRole('button', { name: '发布' }).click();
  await expect(dialog).toContainText('请至少选择一个平台');
  await dialog.getByRole('checkbox', { name: '运营管理平台' }).check();
  await dialog.getByRole('button', { name: '发布' }).click();

  await tool(page, /^通知 \(\d+\)/).click();
  const notice = page.getByRole('listitem').filter({ hasText: '停机维护' });
  await expect(notice.locator('strong')).toHaveText('<i>今晚</i>');
  await page.getByRole('button', { name: '清空消息' }).click();
  await expect(page.getByText('清空消息成功')).toBeVisible();
  await page.reload();
  await tool(page, /^通知$/).click();
  await expect(page.getByText('暂无新通知')).toBeVisible();
  await page.keyboard.press('Escape');

  await act('撤回');
  await dialog.getByRole('button', { name: '撤回' }).click();
  await expect(page.getByRole('row', { name: '停机维护' })).toContainText('已撤回');
});

test.describe(() => {
  // Another server may send no security policy, so the sanitiser has to do alone.
  test.use({ bypassCSP: true });

  test("a basic server's lists work, and their markup runs nothing", async ({ page, demo }) => {
    const run = "document.title='ran'";
    const notice = `<b>Hello</b><img src="x" onerror="${run}"><script>${run}</script><svg onload="${run}"></svg>
    <a href="javascript:${run}" onclick="${run}" style="position:fixed">link</a><iframe></iframe>`;
    const lists = {
      '/notice/getList': [{ notice, email: 'desk@example.com', image: 'favicon.svg' }],
      '/search/getList': {
        list: [{ value: 'Manual', url: 'https://example.com/' }, { value: 'X' }],
      },
    };
    await page.route('**/config.json*', (route) => route.fulfill({ json: { extensions: false } }));
    await page.route(/\/api\/(notice|search)\//, (route) => {
      const found = Object.entries(lists).find(([path]) => route.request().url().endsWith(path));
      return route.fulfill({ json: { code: found ? 200 : 404, data: found?.[1] } });
    });
    await signIn(page, demo.operations, 'admin');

    await tool(page, '通知 (1)').click();
    const item = page.getByRole('listitem').filter({ hasText: 'desk@example.com' });
    expect(await item.locator('div:has(> b)').innerHTML()).toMatch(
      /^<b>Hello<\/b>\s*<a>link<\/a>$/,
    );
    await item.getByText('link').click();
    await expect(page).not.toHaveTitle('ran');
    await page.getByRole('button', { name: '清空消息' }).click();
    await tool(page, /^通知$/).click();
    await expect(page.getByText('暂无新通知')).toBeVisible();

    await tool(page, '全局搜索').click();
    await page.getByRole('combobox', { name: '全局搜索' }).fill('manual');
    await expect(page.getByRole('option')).toHaveText(['Manual', /在互联网上搜索/]);
    await expect(page.getByRole('option').first()).toHaveAttribute('target', '_blank');
  });
});

test("the account's menu opens the console's own guide, with its pictures", async ({
  page,
  demo,
}) => {
  await signIn(page, demo.government, 'gov');
  await tool(page, /^账号/).click();
  const opened = page.waitForEvent('popup');
  await page.getByRole('menuitem', { name: '使用指南' }).click();
  const guide = await opened;
  await expect(guide).toHaveTitle('政府监管平台使用指南');
  await expect(guide.getByRole('img').first()).toHaveJSProperty('naturalWidth', 1440);
  await guide.getByRole('link', { name: 'English' }).click();
  await expect(guide).toHaveTitle('Guide for officials');
});
