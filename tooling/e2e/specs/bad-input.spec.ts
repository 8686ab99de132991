import { expect } from '@playwright/test';
import { fillSignIn, signOut } from '../harness/actions.ts';
import { expired, ok } from '../harness/basic-server.ts';
import { field, menuLink, menuLinks, showTab, storedToken, tab, test } from '../harness/shell.ts';

const userInfo = 'GET /comm/user/getUserInfo';
const reportCode = '**/report-page-*.js';

test('damaged local storage and config.json give way to the defaults', async ({
  page,
  server,
  open,
}) => {
  await page.addInitScript(() => {
    if (location.protocol !== 'http:') return;
    Object.assign(localStorage, { theme: '{"layout":', language: '7', collapse: '[' });
  });
  server.configure({ routeMode: 'everything', keepAlive: 3, title: '试验平台' });
  await open('/', 'admin');
  await expect(page.getByText('已忽略：routeMode, keepAlive')).toBeVisible();
  await expect(page).toHaveTitle('Home - 试验平台');
  await expect(page.locator('body')).toHaveClass(/vab-theme-default/);

  // The defaults turn the extensions on.
  await page.route('**/api/**', (route) => {
    const isBasic = route.request().url().includes('/comm/user/');
    return isBasic ? route.continue() : route.fulfill({ status: 404 });
  });
  server.configFile = '{"title": ';
  await page.reload();
  await expect(page.getByText('config.json 不是有效的 JSON 对象')).toBeVisible();
  await expect(tab(page, 'Home')).toBeVisible();
  await page.goto('about:blank');
});

test('a malformed answer ends on the sign-in page, which names it', async ({
  page,
  server,
  open,
}) => {
  const good = { ...server.answers };
  await open('/stations');
  for (const [call, data, message] of [
    ['POST /comm/user/login', {}, '未正确返回 token'],
    [userInfo, { roles: 'admin' }, /用户信息核心接口异常.*roles/],
    ['GET /comm/user/getRouters', { list: [] }, '路由格式返回有误'],
    ['GET /comm/user/getRouters', [{ path: 7 }], /路由格式返回有误.*\[0\]\.path/],
  ] as const) {
    Object.assign(server.answers, good, { [call]: () => ok(data) });
    await fillSignIn(page, 'admin');
    await expect(page.getByText(message)).toBeVisible();
    expect(await storedToken(page)).toBeNull();
  }

  await test.step('an unknown view is skipped, and markup in a title stays text', async () => {
    const title = '<img src=x onerror=alert(1)>';
    Object.assign(server.answers, good);
    server.routes = [
      { path: '/gone', component: 'absent', meta: { title: 'Gone' } },
      { path: '/stations', component: 'plain', meta: { title }, children: null },
    ];
    await fillSignIn(page, 'admin');
    await expect(menuLinks(page)).toHaveText([title]);
    await expect(tab(page, title)).toBeVisible();
    await expect(page.locator('img[src=x]')).toHaveCount(0);
  });
});

test('a dead token or a server that is down ends on the sign-in page, which remembers the address', async ({
  page,
  server,
  open,
}) => {
  const good = { ...server.answers };
  server.answers[userInfo] = expired;
  await open('/station?id=007', 'admin');
  await expect(page.getByText('登录已过期')).toHaveCount(1);
  expect(await storedToken(page)).toBeNull();
  Object.assign(server.answers, good);
  await fillSignIn(page, 'admin');
  await expect(tab(page, 'No. 007')).toBeVisible();

  server.down = true;
  await page.reload();
  await expect(page.getByText('请求超时')).toBeVisible();
  server.down = false;
  await fillSignIn(page, 'admin');
  await expect(tab(page, 'No. 007')).toBeVisible();

  await test.step('signing out does not wait long for a silent server', async () => {
    await page.clock.install();
    await page.route('**/loginOut', () => page.clock.fastForward(5000));
    await signOut(page);
    expect(await storedToken(page)).toBeNull();
  });
});

test('a page whose code is gone offers a reload, and leaves the other tabs alone', async ({
  page,
  open,
}) => {
  await page.route(reportCode, (route) => route.fulfill({ status: 404 }), { times: 1 });
  await open('/', 'admin');
  await field(page, 'Note').fill('kept');
  await menuLink(page, 'Report').click();
  await expect(page.getByText('页面加载失败')).toBeVisible();
  await showTab(page, 'Home');
  await expect(field(page, 'Note')).toHaveValue('kept');

  await showTab(page, 'Report');
  await page.getByRole('button', { name: '重新加载' }).click();
  await expect(page.getByRole('heading', { name: 'Report' })).toBeVisible();
});

test('a sign-in page left open over a release asks for a reload', async ({ page, open }) => {
  await page.route('**/signed-in-*.js', (route) => route.fulfill({ status: 404 }));
  await open('/');
  await fillSignIn(page, 'admin');
  await expect(page.getByText('可能是系统已发布新版本')).toBeVisible();
});

test('a page whose code never arrives is given up after two minutes', async ({ page, open }) => {
  await page.clock.install();
  await page.route(reportCode, () => {});
  await open('/', 'admin');
  // The home page says that it is loading too, until it is there.
  await expect(field(page, 'Note')).toBeVisible();
  await menuLink(page, 'Report').click();
  await expect(page.getByRole('main').getByText('加载中')).toBeAttached();

  await page.clock.fastForward('01:40');
  await expect(page.getByText('页面加载失败')).toBeHidden();
  await page.clock.fastForward('00:20');
  await expect(page.getByRole('button', { name: '重新加载' })).toBeVisible({ timeout: 5000 });
});
