import { listStations } from '@evcs/contract/assets';
import { getRectification, listRectifications } from '@evcs/contract/rectifications';
import { noticeStatuses } from '@evcs/domain/rectifications';
import type { Page } from '@playwright/test';
import { apiAs, button, expect, signInByApi, submit, test } from '../harness/index.ts';

test('the demo has a notice in every state, a relapse, and the dead motorway station among its drafts', async ({
  demo,
}) => {
  const api = await apiAs(demo.government, 'gov');
  await expect
    .poll(async () => (await api(listRectifications, { view: 'relapse' })).total, {
      timeout: 60_000,
    })
    .toBe(1);
  const { items } = await api(listRectifications, { pageSize: 200 });
  expect(new Set(items.map(({ status }) => status))).toEqual(new Set(noticeStatuses));
  expect(items.some(({ overdue }) => overdue)).toBe(true);
  expect(items.some(({ status, evidence }) => status === 'draft' && evidence.isMotorway)).toBe(
    true,
  );
});

test('a notice goes round the whole loop, between a city and an operator on a phone', async ({
  page,
  demo,
}) => {
  test.slow();
  const api = await apiAs(demo.government, 'gov-city');
  // The demo plays its own notices only while there are none.
  await expect
    .poll(async () => (await api(listRectifications, {})).total, { timeout: 60_000 })
    .toBeGreaterThan(0);
  const [station] = (await api(listStations, { operatorId: 'DEMO00001', pageSize: 1 })).items;
  const demand = '请核对 <b>电量</b> 并说明';
  await signInByApi(page, demo.government, 'gov-city');
  const picture = { name: '现场.png', mimeType: 'image/png', buffer: await page.screenshot() };
  async function attach(on: Page) {
    await on.locator('input[type=file]').setInputFiles(picture);
    await expect(button(on, picture.name).last().locator('img')).toBeVisible();
  }

  await page.goto(`${demo.government.url}/#/baseInfo/station/detail?id=${station?.id}`);
  await page.getByRole('link', { name: '起草整改通知' }).click();
  await page.getByRole('combobox', { name: '整改事由' }).click();
  await page.getByRole('option', { name: '长期零电量' }).click();
  await page.getByRole('textbox', { name: '整改要求' }).fill(demand);
  await attach(page);
  await button(page, '保存草稿').click();
  await expect(page.getByRole('heading', { name: '整改通知草稿' })).toBeVisible();
  const id = /id=(\d+)/.exec(page.url())?.[1] ?? '';

  await page.goto(
    `${demo.government.url}/#/supervision/notices?station=${station?.id}&cause=zeroEnergy`,
  );
  await expect(page.getByRole('checkbox', { name: /^选择.*的草稿$/ })).toHaveCount(1);
  await page.getByRole('checkbox', { name: '全选本页草稿' }).check();
  await button(page, '下发所选（1）').click();
  await submit(page, '下发');
  await expect(page.getByRole('dialog')).toContainText(/整改〔\d{4}〕\d{4}号已下发/);
  await submit(page, '完成');
  const number = (await api(getRectification, { id })).number ?? '';

  const phone = await page.context().newPage();
  await phone.setViewportSize({ width: 390, height: 844 });
  await signInByApi(phone, demo.operator, 'operator');
  await phone.goto(`${demo.operator.url}/#/home/index`);
  await phone.getByRole('link', { name: /整改通知待签收/ }).click();
  await phone.getByRole('link', { name: number }).click();
  await expect(phone.getByText(demand)).toBeVisible();
  await expect(button(phone, picture.name).locator('img')).toBeVisible();
  await button(phone, '签收').click();
  await expect(phone.getByText('整改中', { exact: true }).filter({ visible: true })).toBeVisible();
  async function reply(text: string) {
    await button(phone, '提交答复').click();
    await expect(phone.getByRole('dialog')).toContainText('平台核验未通过');
    await phone.getByRole('textbox', { name: '原因及整改情况' }).fill(text);
    await attach(phone);
    await expect(phone.getByRole('dialog').getByRole('button', { name: '添加文件' })).toBeEnabled();
    await submit(phone, '提交答复');
    await expect(phone.getByRole('dialog')).toBeHidden();
  }
  await reply('已处理');
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await page.goto(`${demo.government.url}/#/supervision/notice?id=${id}`);
  await page.reload();
  await expect(page.getByRole('img', { name: /^状态历史/ }).first()).toBeVisible();
  await button(page, '退回').click();
  await page.getByRole('textbox', { name: '原因' }).fill('请写明原因');
  await submit(page, '退回');
  await expect(page.getByRole('dialog')).toBeHidden();
  await phone.reload();
  await expect(phone.getByText('上次答复被退回：请写明原因')).toBeVisible();
  await reply('车位被占用，已清理');

  await page.reload();
  await expect(button(page, picture.name)).toHaveCount(3);
  await button(page, '销号').click();
  await submit(page, '销号');
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveAttribute(
    'aria-invalid',
    'true',
  );
  await page.getByRole('textbox', { name: '原因' }).fill('现场已核实');
  await submit(page, '销号');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await api(getRectification, { id })).toMatchObject({ status: 'closed', onTime: true });

  await page.getByRole('link', { name: '打印', exact: true }).click();
  await expect(page.getByRole('article')).toContainText(number);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('article')).toContainText(demand);
  await expect(button(page, '打印')).toBeHidden();
});
