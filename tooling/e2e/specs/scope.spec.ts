import { getUserInfo } from '@evcs/contract/session';
import type { Page } from '@playwright/test';
import {
  apiAs,
  columnTexts,
  expect,
  openScreen,
  signIn,
  signInByApi,
  submitSignIn,
  test,
} from '../harness/index.ts';

const ownOperator = '示例甲电动汽车服务';
const everyRow = { pageSize: '200' };

async function citiesShown(page: Page, heading = '所在地区') {
  const places = await columnTexts(page, heading);
  return [...new Set(places.map((place) => place.split(' · ')[0]))];
}

async function operatorsShown(page: Page) {
  return [...new Set(await columnTexts(page, '运营商'))];
}

for (const [username, audience] of [
  ['admin', 'operations'],
  ['gov', 'government'],
] as const) {
  test(`${username} sees the whole province`, async ({ page, demo }) => {
    await signInByApi(page, demo[audience], username);

    await openScreen(page, demo[audience], 'stations', everyRow);
    expect(await citiesShown(page)).toHaveLength(11);
    expect(await operatorsShown(page)).toHaveLength(8);

    await openScreen(page, demo[audience], 'orders', everyRow);
    expect((await citiesShown(page)).length).toBeGreaterThan(1);
    expect((await operatorsShown(page)).length).toBeGreaterThan(1);

    await openScreen(page, demo[audience], 'cityStats');
    expect(await citiesShown(page, '地市')).toEqual(expect.arrayContaining(['杭州市', '宁波市']));
  });
}

test('finance sees every order, and no stations', async ({ page, demo }) => {
  await signInByApi(page, demo.operations, 'finance');

  await openScreen(page, demo.operations, 'orders', everyRow);
  expect((await citiesShown(page)).length).toBeGreaterThan(1);
  expect((await operatorsShown(page)).length).toBeGreaterThan(1);

  await openScreen(page, demo.operations, 'stations');
  await expect(page.getByRole('heading', { name: '无权访问此页面' })).toBeVisible();
});

test('gov-city sees only its city, even when the address asks for another', async ({
  page,
  demo,
}) => {
  await signInByApi(page, demo.government, 'gov-city');

  for (const screen of ['stations', 'orders'] as const) {
    await openScreen(page, demo.government, screen, everyRow);
    expect(await citiesShown(page)).toEqual(['杭州市']);
  }

  await openScreen(page, demo.government, 'cityStats');
  expect(await citiesShown(page, '地市')).toEqual(['杭州市']);

  await openScreen(page, demo.government, 'stations', { cityCode: '330200' });
  await expect(page.getByText('没有符合条件的记录')).toBeVisible();
});

test('operator sees only its own records, even when the address asks for others', async ({
  page,
  demo,
}) => {
  const api = await apiAs(demo.operator, 'operator');
  expect((await api(getUserInfo, {})).scope).toEqual({ kind: 'operator', name: ownOperator });
  await signIn(page, demo.operator, 'operator');

  for (const screen of ['stations', 'orders'] as const) {
    await openScreen(page, demo.operator, screen, everyRow);
    // An operator's own lists do not name it unless asked to.
    await page.getByRole('button', { name: '列设置' }).click();
    await page.getByRole('checkbox', { name: '运营商', exact: true }).check();
    await page.keyboard.press('Escape');
    expect(await operatorsShown(page)).toEqual([ownOperator]);
  }

  await openScreen(page, demo.operator, 'stations', { operatorId: 'DEMO00002' });
  await expect(page.getByText('没有符合条件的记录')).toBeVisible();
});

test("an account cannot sign in to another audience's console", async ({ page, demo }) => {
  await submitSignIn(page, demo.operations, 'operator');

  await expect(page.getByRole('alert').filter({ hasText: '密码' })).toBeVisible();
  await expect(page).toHaveURL(/#\/login/);
});
