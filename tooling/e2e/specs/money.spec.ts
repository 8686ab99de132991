import { getLink, saveLinkUrls, saveOutboundKeys } from '@evcs/contract/links';
import { createMember, disableMember, enableMember } from '@evcs/contract/members';
import { listActiveOrders } from '@evcs/contract/orders';
import { createRecharge } from '@evcs/contract/recharges';
import { createRule, listSubsidies } from '@evcs/contract/subsidies';
import { createUser } from '@evcs/contract/users';
import { addMonths, dayOf } from '@evcs/domain/time';
import { startSimulator } from '@evcs/simulator';
import type { Page } from '@playwright/test';
import { apiAs, columnTexts, expect, signInByApi, test, total } from '../harness/index.ts';
import { type Installation, password } from '../harness/installation.ts';

const operatorId = 'MA0000001';
const outbound = {
  operatorSecret: 'their-own-secret',
  dataSecret: 'their-cipher-key',
  dataSecretIv: 'their-cipher-iv0',
  sigSecret: 'their-sig-secret',
};

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const figure = (page: Page, name: string) => page.getByRole('group', { name, exact: true });
const input = (page: Page, path: string) =>
  page.getByRole('dialog').locator(`[data-path="${path}"]`);
const submit = (page: Page) => page.getByRole('dialog').locator('button[type=submit]');

async function fill(page: Page, values: Record<string, string>) {
  for (const [path, value] of Object.entries(values)) await input(page, path).fill(value);
}

async function choose(page: Page, path: string, option: string) {
  await input(page, path).click();
  await page.getByRole('option', { name: option }).click();
}

async function serveWithOperator(installation: Installation) {
  installation.env.EVCS_PRIVATE_PEERS = 'loopback';
  const inbound = JSON.parse(
    await installation.evcs('operator', 'add', operatorId, '--name', '示例运营商', '--json'),
  );
  const { operations } = await installation.serve();
  const feedUrl = `http://127.0.0.1:${Number(new URL(operations.url).port) + 3}/evcs/v1`;
  const operator = await startSimulator({ operatorId, keys: { inbound, outbound }, feedUrl });
  await operator.pushStations();
  const admin = await apiAs(operations, 'admin');
  await admin(saveOutboundKeys, { id: operatorId, ...outbound });
  const { version } = await admin(getLink, { id: operatorId });
  await admin(saveLinkUrls, { id: operatorId, version, baseUrl: operator.url });
  return { operations, admin, operator };
}

test('a member goes from recharge through charge and subsidy to a partial refund', async ({
  page,
  installation,
}) => {
  test.slow();
  const { operations, admin, ...linked } = await serveWithOperator(installation);
  await using operator = linked.operator;
  await signInByApi(page, operations, 'admin');
  const open = (path: string) => page.goto(`${operations.url}/#${path}`);

  await test.step('a rule gives 12.5% of an order', async () => {
    await open('/subsidy');
    await page.getByRole('tab', { name: '补贴规则' }).click();
    await press(page, '新增规则');
    await choose(page, 'result', '按比例');
    await fill(page, { name: '示例补贴', value: '12.5', to: '2099-12-31', budget: '1000' });
    await expect(page.getByText('需支出 ¥0.00')).toBeVisible();
    await submit(page).click();
    await expect(page.getByRole('cell', { name: '订单金额的 12.5%' })).toBeVisible();
  });

  await test.step('a recharge whose answer is lost is sent again, and counts once', async () => {
    await open('/operation/user/manager/list');
    await press(page, '新增会员');
    await fill(page, { name: '示例会员', phone: '138 0000 0001' });
    await submit(page).click();
    await page.getByRole('link', { name: '示例会员' }).click();
    await press(page, '登记充值');
    await choose(page, 'payMethod', '微信');
    await fill(page, { amount: '100.005', reference: 'WX-1' });
    await submit(page).click();
    await expect(page.getByText('最多 2 位小数')).toBeVisible();

    await fill(page, { amount: '100' });
    const loseAnswer = { times: 1 };
    await page.route(
      '**/members/*/recharges',
      (route) => route.fetch().then(() => route.abort()),
      loseAnswer,
    );
    await submit(page).click();
    await expect(page.getByRole('dialog').getByRole('alert')).toBeVisible();
    await submit(page).dblclick();
    await expect(page.getByText('¥100.00 已入账')).toBeVisible();
    await expect(figure(page, '平台钱包')).toContainText('¥100.00');
  });

  await test.step('staff start a charge, and the wallet pays its bill', async () => {
    await press(page, '启动充电');
    await choose(page, 'connector', '0001011');
    await submit(page).click();
    await expect(page.getByText('运营商已受理，正在启动充电')).toBeVisible();
    const [order] = (await admin(listActiveOrders, {})).items;
    const fees = { electricityFen: 1810, serviceFen: 800, totalFen: 2610 };
    const startedAt = new Date(Date.now() - 3_600_000);
    await operator.finish(order!.orderNo, { startedAt, energyWh: 20_000, ...fees });
    await page.getByRole('dialog').getByRole('link').click();
    await expect(total(page, '平台钱包实付（元）')).toHaveText('26.10');
  });

  await test.step('its subsidy is explained and approved', async () => {
    await page.getByRole('tab', { name: '补贴', exact: true }).last().click();
    await page.getByRole('link', { name: '示例补贴' }).click();
    await expect(page.getByRole('listitem').filter({ hasText: '当前可发放金额' })).toContainText(
      '¥3.26',
    );
    await press(page, '通过申请');
    await submit(page).click();
    await expect(figure(page, '发放金额')).toContainText('¥3.26');
    await expect(figure(page, '剩余预算')).toContainText('¥996.74');
  });

  await test.step('a partial refund takes back its share of the subsidy', async () => {
    await page.getByRole('link', { name: /^EVCS/ }).last().click();
    await press(page, '订单退款');
    await fill(page, { amount: '10', reason: '充电中断' });
    await submit(page).click();
    await expect(page.getByText('平台钱包 ¥10.00、补贴钱包 ¥0.00，收回补贴 ¥1.25')).toBeVisible();
    await expect(total(page, '可退金额（元）')).toHaveText('16.10');

    await page.getByRole('link', { name: '示例会员 · 138****0001' }).click();
    await expect(figure(page, '平台钱包')).toContainText('¥83.90');
    await expect(figure(page, '补贴钱包')).toContainText('¥2.01');
    await expect
      .poll(() => columnTexts(page, '金额'))
      .toEqual(['-1.25', '+10.00', '+3.26', '-26.10', '+100.00']);
    expect(await columnTexts(page, '余额')).toEqual(['2.01', '83.90', '3.26', '73.90', '100.00']);
    await open('/operation/user/manager/statement');
    await expect(page.getByRole('definition').filter({ hasText: '¥' })).toHaveText([
      '¥26.10',
      '¥10.00',
      '¥0.00',
      '¥16.10',
    ]);
  });
});

test('staff are warned, a second person confirms, and owed subsidy is repaid', async ({
  page,
  installation,
}) => {
  test.slow();
  const { operations, admin, ...linked } = await serveWithOperator(installation);
  await using operator = linked.operator;
  const { id } = await admin(createMember, { name: '示例会员', phone: '13800000001' });
  const dates = { from: '2020-01-01', to: '2099-12-31' };
  await admin(createRule, {
    name: '满减',
    basis: 1,
    min: '26',
    result: 1,
    value: '14',
    budget: '100',
    ...dates,
  });
  await signInByApi(page, operations, 'admin');
  const open = (path: string) => page.goto(`${operations.url}/#/operation/user/manager/${path}`);
  const lastMonth = addMonths(dayOf(new Date()), -1).slice(0, 7);
  const orderNos = new Map<string, string>();

  async function askToStart() {
    await open(`detail?id=${id}`);
    await press(page, '启动充电');
    await choose(page, 'connector', '0001011');
  }
  /** Ends the charge under way with a bill of last month. */
  async function bill(totalFen: number) {
    await expect(page.getByText('运营商已受理，正在启动充电')).toBeVisible();
    await page.keyboard.press('Escape');
    const [order] = (await admin(listActiveOrders, {})).items;
    orderNos.set(order!.id, order!.orderNo);
    const day = `${lastMonth}-0${orderNos.size}`;
    const times = { startedAt: new Date(`${day}T01:00Z`), endedAt: new Date(`${day}T02:00Z`) };
    const fees = { electricityFen: totalFen, serviceFen: 0, totalFen };
    await operator.finish(order!.orderNo, { ...times, energyWh: 20_000, ...fees });
    return order!.id;
  }
  async function charge(totalFen: number) {
    await askToStart();
    await submit(page).click();
    return bill(totalFen);
  }
  async function openSubsidyOf(order: string) {
    const [subsidy] = (await admin(listSubsidies, { order })).items;
    await open(`subsidy/detail?id=${subsidy!.id}`);
  }
  async function approve(order: string) {
    await openSubsidyOf(order);
    await press(page, '通过申请');
    await submit(page).click();
  }
  async function refund(order: string, amount: string) {
    await open(`detail?id=${id}`);
    await page
      .getByRole('link', { name: orderNos.get(order) })
      .first()
      .click();
    await press(page, '订单退款');
    await fill(page, { amount, reason: '车主 138 0000 0001 来电' });
    await submit(page).click();
  }

  const first =
    await test.step('a start warns of empty wallets and of an unknown tariff', async () => {
      await askToStart();
      await expect(page.getByText('两个钱包都没有余额')).toBeVisible();
      operator.faults.noTariff = true;
      await submit(page).click();
      await expect(page.getByText('运营商拒绝提供收费标准')).toBeVisible();
      operator.faults.noTariff = false;
      return bill(2600);
    });

  await test.step('a large recharge is offered to the second person alone', async () => {
    const account = { username: 'second', displayName: '复核员', password, departmentId: null };
    const grants = { roles: ['admin'], scope: { kind: 'everything' } as const };
    await admin(createUser, { audience: 'operations', ...account, ...grants });
    await admin(createRecharge, { id, amount: '6000', payMethod: 2, reference: '4200001234' });
    await open('wallet/recharge');
    await press(page, '操作');
    await expect(page.getByRole('menuitem')).toHaveText(['驳回充值']);

    await signInByApi(page, operations, 'second');
    await open('list');
    await page.getByRole('button', { name: '通知 (1)' }).click();
    const notice = page.getByRole('listitem').filter({ hasText: '大额充值待确认' });
    await expect(notice).toBeVisible();
    await notice.getByRole('link').click();
    await expect(page.getByRole('cell', { name: '4200001234' })).toBeVisible();
    await press(page, '操作');
    await page.getByRole('menuitem', { name: '确认入账' }).click();
    await submit(page).click();
    await expect(page.getByText('¥6000.00 已入账')).toBeVisible();
  });

  const second = await charge(2600);

  await test.step("a rule's preview keeps to its cap and its budget", async () => {
    await open('subsidy');
    await page.getByRole('tab', { name: '补贴规则' }).click();
    await press(page, '新增规则');
    await choose(page, 'capType', '每单');
    await fill(page, { value: '8', cap: '6', budget: '9' });
    await expect(page.getByText('需支出 ¥9.00')).toContainText('预算不足：符合条件的金额为 ¥12.00');
    await page.reload();
  });

  await test.step('a refund and an approval say what they repaid', async () => {
    await approve(first);
    await expect(page.getByText('已通过 1 笔，发放 ¥14.00')).toBeVisible();
    const subsidised = await charge(1200);
    await refund(first, '26');
    await expect(page.getByText('收回补贴 ¥14.00')).toBeVisible();
    await refund(subsidised, '2');
    await expect(page.getByText('补贴钱包 ¥2.00（其中 ¥2.00 已抵扣待扣回补贴）')).toBeVisible();
    await expect(page.getByRole('cell', { name: '车主 138****0001 来电' }).last()).toBeVisible();

    await admin(disableMember, { id });
    await openSubsidyOf(second);
    await expect(page.getByText('该会员已停用，重新启用后')).toBeVisible();
    await expect(page.getByRole('button', { name: '通过申请' })).toBeDisabled();
    await admin(enableMember, { id });
    await page.reload();
    await approve(second);
    await expect(page.getByText('共 ¥14.00，其中 ¥10.00 已抵扣待扣回补贴')).toBeVisible();
  });
});
