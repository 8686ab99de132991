import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { listStations } from '@evcs/contract/assets';
import { sendRegistrationCode } from '@evcs/contract/registration';
import { createUser } from '@evcs/contract/users';
import { startSimulator } from '@evcs/simulator';
import type { Page } from '@playwright/test';
import { plantCaptcha } from '../../../apps/server/src/testing/plant-captcha.ts';
import { apiOf } from '../harness/api.ts';
import { apiAs, expect, openScreen, signIn, signInByApi, test } from '../harness/index.ts';
import { password } from '../harness/installation.ts';

const operatorId = 'MA0000009';
const phone = '13800000000';
const outbound = {
  operatorSecret: 'their-own-secret',
  dataSecret: 'their-cipher-key',
  dataSecretIv: 'their-cipher-iv0',
  sigSecret: 'their-signing-key',
};

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

const shown = (page: Page, label: string) =>
  page.locator(`dt:text-is("${label}") + dd`).innerText();

/** Fills in the open dialog, and submits it. */
async function submit(page: Page, name: string, values: Record<string, string> = {}) {
  const dialog = page.getByRole('dialog');
  // The dialog takes the focus a moment after it opens, and would take it from a field that is being filled.
  await expect(dialog.locator(':focus')).toBeAttached();
  for (const [path, value] of Object.entries(values)) {
    await dialog.locator(`[data-path="${path}"]`).fill(value);
  }
  await dialog.getByRole('button', { name, exact: true }).click();
  await expect(dialog).toBeHidden();
}

test('a company goes from application to live, and its stations reach all three consoles', async ({
  page,
  context,
  installation,
}) => {
  test.slow();
  const sms = { code: '' };
  await using gateway = createServer((request, response) => {
    void json(request).then((message) => response.end(void Object.assign(sms, message)));
  }).listen(0, '127.0.0.1');
  await once(gateway, 'listening');
  Object.assign(installation.env, {
    EVCS_SMS_WEBHOOK: `http://127.0.0.1:${Object(gateway.address()).port}`,
    EVCS_PRIVATE_PEERS: 'loopback',
  });
  const captcha = await plantCaptcha(await installation.settings());
  const { operations, government, operator } = await installation.serve();
  const staff = await context.newPage();

  await test.step('the company applies', async () => {
    await apiOf(operator)(sendRegistrationCode, { phone, ...captcha });
    await page.goto(`${operator.url}/#/register`);
    const typed = {
      'company.name': '示例新能源',
      'company.creditCode': '91330000MA00000093',
      'company.operatorId': operatorId,
      'company.contact': '示例联系人',
      username: 'applicant',
      displayName: '示例申请人',
      password,
      passwordAgain: password,
      phone,
      phoneCode: sms.code,
    };
    for (const [path, value] of Object.entries(typed)) {
      await page.locator(`input[data-path="${path}"]`).fill(value);
    }
    await page.locator('[data-path="company.type"]').selectOption('2');
    await page.keyboard.press('Enter');
    await expect(page.locator('form')).toBeHidden();
  });

  await test.step('staff approve it', async () => {
    await signInByApi(staff, operations, 'admin');
    await staff.goto(`${operations.url}/#/operation/platform/operator/access/application`);
    await press(staff, '通过');
    await submit(staff, '通过');
    await expect(staff.getByRole('row', { name: '示例新能源' })).toContainText('已通过');
  });

  await signIn(page, operator, 'applicant');
  await page.goto(`${operator.url}/#/operator/config/list`);
  await press(page, '查看密钥');
  const inbound = {
    operatorSecret: await shown(page, 'OperatorSecret'),
    dataSecret: await shown(page, 'DataSecret'),
    dataSecretIv: await shown(page, 'DataSecretIV'),
    sigSecret: await shown(page, 'SigSecret'),
  };
  await page.keyboard.press('Escape');
  const feedUrl = await shown(page, '平台接口地址');
  await using peer = await startSimulator({ operatorId, keys: { inbound, outbound }, feedUrl });

  await test.step('it gives its URL and keys, and staff approve the URL', async () => {
    await press(page, '设置地址');
    await submit(page, '保存', { baseUrl: peer.url });
    await press(page, '录入密钥');
    await submit(page, '保存', outbound);
    await staff.goto(`${operations.url}/#/operation/platform/config/detail?id=${operatorId}`);
    await press(staff, '通过');
    await submit(staff, '通过');
  });

  await test.step('testing ticks the checklist, and stores nothing', async () => {
    await page.reload();
    await expect(page.getByText('已完成 0 / 7 项')).toBeVisible();
    await peer.pushStations();
    const { orderNo } = await peer.startCharge({ connectorCode: '0001011' });
    await peer.progress(orderNo);
    await peer.finish(orderNo);
    await press(page, '测试连接');
    await expect(page.getByText('已完成 7 / 7 项')).toBeVisible();
    const own = await apiAs(operator, 'applicant');
    expect((await own(listStations, {})).total).toBe(0);
  });

  await test.step('it asks to go live, and staff switch it on', async () => {
    await press(page, '申请正式接入');
    await submit(page, '提交申请');
    await staff.reload();
    await expect(staff.getByText('已申请正式接入')).toBeVisible();
    await press(staff, '接入管理');
    await staff.getByRole('menuitem', { name: '开通接入' }).click();
    await submit(staff, '开通接入');
  });

  await test.step('its stations are pulled, and every console shows them', async () => {
    const admin = await apiAs(operations, 'admin');
    const count = async () => (await admin(listStations, {})).total;
    await expect.poll(count, { timeout: 30_000 }).toBe(3);
    await admin(createUser, {
      audience: 'government',
      username: 'official',
      displayName: '示例监管员',
      password,
      roles: ['government'],
      scope: { kind: 'everything' },
      departmentId: null,
    });
    await signInByApi(staff, government, 'official');
    for (const [tab, target] of [
      [staff, government],
      [staff, operations],
      [page, operator],
    ] as const) {
      await openScreen(tab, target, 'stations');
      await expect(tab.getByRole('row', { name: '示例西湖充电站' })).toBeVisible();
    }
  });
});
