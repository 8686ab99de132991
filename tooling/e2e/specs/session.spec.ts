import { expect } from '@playwright/test';
import { routes } from '../console/routes.ts';
import { fillSignIn, signOut } from '../harness/actions.ts';
import { expired, ok } from '../harness/basic-server.ts';
import {
  field,
  menuLink,
  menuLinks,
  storedToken,
  tab,
  tabs,
  test,
  visit,
} from '../harness/shell.ts';

const home = /#\/home\/index$/;

test('a link opened while signed out is shown after signing in, with its query', async ({
  page,
  open,
}) => {
  await page.clock.setFixedTime('2026-03-02T12:30-08:00');
  await open('/station?id=007');
  await expect(page).toHaveURL(/#\/login\?redirect=%2Fstation%3Fid%3D007$/);
  await fillSignIn(page, 'admin');
  await expect(page.getByText('中午好')).toBeVisible();
  await expect(page).toHaveURL(/#\/station\?id=007$/);
  await expect(tab(page, 'No. 007')).toBeVisible();

  await test.step('also where its path is in Chinese', async () => {
    await visit(page, '/报表', 'Report');
    await signOut(page);
    await fillSignIn(page, 'admin');
    await expect(page.getByRole('heading', { name: 'Report' })).toBeVisible();
  });

  await test.step('the sign-in page sends a signed-in user home', async () => {
    await visit(page, '/login', 'Home');
  });
});

test('the redirect leads only inside the console', async ({ page, server, open }) => {
  for (const redirect of [`${server.url}/config.json`, '//elsewhere.invalid', '/login']) {
    await open(`/login?redirect=${encodeURIComponent(redirect)}`);
    await fillSignIn(page, 'admin');
    await expect(page).toHaveURL(`${server.url}/#/home/index`);
    await page.evaluate(() => sessionStorage.clear());
  }
});

test('nothing of one account is left for the next', async ({ page, server, open }) => {
  await open('/stations', 'finance');
  await expect(page.getByText('Records of finance: all')).toBeVisible();
  await visit(page, '/home/index', 'Home');
  await field(page, 'Note').fill('private');
  await visit(page, '/orders?filter=unpaid', 'Orders');

  await signOut(page);
  await expect(page).toHaveURL(/redirect=%2Forders%3Ffilter%3Dunpaid$/);
  expect(server.callsTo('POST /comm/user/loginOut')).toMatchObject([{ token: 'finance' }]);
  expect(await storedToken(page)).toBeNull();

  await fillSignIn(page, 'clerk');
  await expect(page).toHaveURL(home);
  await expect(tabs(page)).toHaveText(['Home']);
  await expect(menuLinks(page)).toHaveText(['Home', 'Stations', 'Scratch', 'Report']);
  await expect(field(page, 'Note')).toHaveValue('');
  await menuLink(page, 'Stations').click();
  await expect(page.getByText('Records of clerk: all')).toBeVisible();

  await page.goto(`${server.url}/#/orders`);
  await expect(page.getByRole('heading', { name: '无权访问此页面' })).toBeVisible();
  await page.goto(`${server.url}/#/nowhere`);
  await expect(page).toHaveURL(/#\/404$/);
});

test('a fresh token is taken silently, a 403 shows its page, and calls refused together give one message', async ({
  page,
  server,
  open,
}) => {
  const { answers } = server;
  answers['GET /records'] = ({ token }) =>
    token === 'fresh' ? ok('Refreshed') : { code: 402, data: { token: 'fresh' } };
  await open('/stations', 'admin');
  await expect(page.getByText('Refreshed')).toBeVisible();
  expect(await storedToken(page)).toBe('fresh');

  answers['GET /records'] = () => ({ code: 403 });
  await visit(page, '/orders', 'Orders');
  await field(page, 'Filter').fill('secret');
  await expect(page).toHaveURL(/#\/403$/);

  // A change of language asks for the list and the account at once.
  answers['GET /records'] = () => ok('Allowed');
  await visit(page, '/stations', 'Stations');
  answers['GET /records'] = answers['GET /comm/user/getUserInfo'] = () => ({
    code: 416,
    msg: 'Revoked',
  });
  await page.getByRole('button', { name: '语言' }).click();
  await page.getByRole('menuitem', { name: 'English' }).click();
  await expect(page).toHaveURL(/#\/login\?redirect=%2Fstations$/);
  await expect(page.getByText('Revoked')).toHaveCount(1);
  expect(await storedToken(page)).toBeNull();
});

test('each route mode builds its own menu', async ({ page, server, open }) => {
  server.routes = routes.slice(0, 3);
  for (const [routeMode, menu, asksServer] of [
    ['all', ['Home', 'Stations'], true],
    ['intelligence', ['Home', 'Stations', 'Scratch', 'Report'], false],
    ['visit', ['Home', 'Stations', 'Orders', 'Scratch', 'Report'], false],
  ] as const) {
    server.configure({ routeMode });
    server.calls.length = 0;
    await open('/', 'clerk');
    await expect(menuLinks(page)).toHaveText([...menu]);
    expect(server.callsTo('GET /comm/user/getRouters').length > 0).toBe(asksServer);
  }
});

test('without interception the console opens to anyone, but the server still refuses', async ({
  page,
  server,
  open,
}) => {
  server.configure({ loginInterception: false });
  server.answers['GET /records'] = expired;
  await open('/');
  await expect(page.getByRole('button', { name: '账号：admin（未开启登录拦截）' })).toBeVisible();
  await expect(page).toHaveURL(home);

  await menuLink(page, 'Orders').click();
  await expect(page.getByText('登录已过期')).toBeVisible();
  await expect(page).toHaveURL(/#\/login\?redirect=%2Forders$/);
});
