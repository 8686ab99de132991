import { getLink, saveLinkUrls, saveOutboundKeys } from '@evcs/contract/links';
import { createUser } from '@evcs/contract/users';
import { startSimulator } from '@evcs/simulator';
import type { Page } from '@playwright/test';
import { apiAs, expect, openScreen, signInByApi, test, total } from '../harness/index.ts';
import { password } from '../harness/installation.ts';

const operatorId = 'MA0000001';
const outbound = {
  operatorSecret: 'their-own-secret',
  dataSecret: 'their-cipher-key',
  dataSecretIv: 'their-cipher-iv0',
  sigSecret: 'their-sig-secret',
};
const customer = { phone: '13812345678', plate: '浙AD12345', vin: 'LSVAU2180N2183294' };

const shown = (page: Page, text: string) =>
  page.getByText(text, { exact: true }).filter({ visible: true }).first();

async function decide(page: Page, action: string, submit = action) {
  await page.getByRole('button', { name: action, exact: true }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('原因').fill('已与运营商核实');
  await dialog.getByRole('button', { name: submit, exact: true }).click();
}

test('a charge is watched from start to bill, put right, and shown to officials without its customer', async ({
  page,
  installation,
}) => {
  installation.env.EVCS_PRIVATE_PEERS = 'loopback';
  const inbound = JSON.parse(
    await installation.evcs('operator', 'add', operatorId, '--name', '示例运营商', '--json'),
  );
  const { operations, government } = await installation.serve();
  const feedUrl = `http://127.0.0.1:${Number(new URL(operations.url).port) + 3}/evcs/v1`;
  await using operator = await startSimulator({ operatorId, keys: { inbound, outbound }, feedUrl });
  await operator.pushStations();

  const admin = await apiAs(operations, 'admin');
  await admin(saveOutboundKeys, { id: operatorId, ...outbound });
  const { version } = await admin(getLink, { id: operatorId });
  await admin(saveLinkUrls, { id: operatorId, version, baseUrl: operator.url });

  const start = Math.floor(Date.now() / 1000) * 1000 - 41 * 60_000;
  const minute = (count: number) => new Date(start + count * 60_000);
  const charge = {
    connectorCode: '0001011',
    startedAt: minute(0),
    endedAt: minute(40),
    energyWh: 32_000,
  };
  const orderNo = `${operatorId}202600000000000001`;

  await test.step('it appears among the active orders, and grows', async () => {
    await signInByApi(page, operations, 'admin');
    await page.goto(`${operations.url}/#/operation/order/active/order`);
    await expect(page.getByRole('status').filter({ hasText: '实时' })).toBeVisible();
    await operator.startCharge({ ...charge, orderNo, ...customer });
    const row = page.getByRole('row').filter({ hasText: orderNo });
    await expect(row).toContainText('充电中');
    await operator.progress(orderNo, minute(10));
    await expect(row).toContainText('8.000');
    await expect(total(page, '充电中')).toHaveText('1');
    await row.getByRole('link', { name: orderNo }).click();
  });

  await test.step('its page follows it through a stop to its bill', async () => {
    await expect(shown(page, '启动成功')).toBeVisible();
    for (const count of [15, 20, 30]) await operator.progress(orderNo, minute(count));
    await expect(page.getByRole('group', { name: '已充电量' })).toContainText('24.000');
    await expect(page.locator('.recharts-line')).toHaveCount(2);
    await decide(page, '停止充电');
    await expect(page.getByRole('dialog').getByText('运营商已受理')).toBeVisible();
    await page.getByRole('button', { name: '知道了' }).click();
    await operator.tick();
    await expect(shown(page, '已结算')).toBeVisible();
    await expect(page.getByRole('group', { name: '总金额' })).toContainText('¥38.40');
    await expect(shown(page, '138****5678')).toBeVisible();
  });

  await test.step('a different bill waits beside it, until staff accept it', async () => {
    const fees = { electricityFen: 2560, serviceFen: 1000, totalFen: 3560 };
    await operator.push('notification_charge_order_info', {
      ...charge,
      orderNo,
      ...customer,
      ...fees,
      periods: [{ ...charge, ...fees, electricityPrice: 8000, servicePrice: 3125 }],
    });
    await openScreen(page, operations, 'orders', { conflict: 'waiting' });
    await page.getByRole('link', { name: orderNo }).click();
    await expect(
      page.getByRole('table', { name: '冲突账单' }).getByRole('row', { name: '总金额' }),
    ).toContainText('38.4035.60 不一致');
    await decide(page, '采纳', '确认入账');
    await expect(shown(page, '账单已更正')).toBeVisible();
  });

  await test.step('an official sees the order, and nothing of its customer', async () => {
    await admin(createUser, {
      audience: 'government',
      username: 'official',
      displayName: '示例监管员',
      password,
      roles: ['government'],
      scope: { kind: 'everything' },
      departmentId: null,
    });
    await signInByApi(page, government, 'official');
    await openScreen(page, government, 'orders');
    const answer = page.waitForResponse(/\/api\/orders\/\d+/);
    await page.getByRole('link', { name: orderNo }).click();
    await expect(shown(page, '账单已更正')).toBeVisible();
    await expect(page.getByRole('group', { name: '总金额' })).toContainText('¥35.60');
    const traces = /138[\d*]{4}5678|浙A|LSV/;
    expect(await (await answer).text()).not.toMatch(traces);
    await expect(page.locator('body')).not.toContainText(traces);
  });
});
