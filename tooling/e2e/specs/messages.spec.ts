import { freezeOperator, unfreezeOperator } from '@evcs/contract/operators';
import { listOrders } from '@evcs/contract/orders';
import { startSimulator } from '@evcs/simulator';
import { apiAs, expect, signInByApi, test } from '../harness/index.ts';

const operatorId = 'MA0000001';
const orderNo = `${operatorId}202606150000000001`;
const bill = (StartChargeSeq: string) =>
  JSON.stringify({
    StartChargeSeq,
    ConnectorID: '0001011',
    StartTime: '2026-06-15 09:00:00',
    EndTime: '2026-06-15 10:00:00',
    TotalPower: '20',
    TotalMoney: 26,
    Phone: '13800001234',
  });

test("a frozen operator's bill is found in the log, and booked by a replay", async ({
  page,
  installation,
}) => {
  const added = await installation.evcs(
    'operator',
    'add',
    operatorId,
    '--name',
    '示例运营商',
    '--json',
  );
  const keys = JSON.parse(added);
  const { operations } = await installation.serve();
  const api = await apiAs(operations, 'admin');
  await using operator = await startSimulator({
    operatorId,
    keys: { inbound: keys, outbound: keys },
    feedUrl: `http://127.0.0.1:${Number(new URL(operations.url).port) + 3}/evcs/v1`,
  });
  await operator.pushStations();
  await api(freezeOperator, { id: operatorId, message: '资质到期' });
  const status = { connectorCode: '0001011', status: 1 };
  await expect(async () => {
    await expect(operator.push('notification_stationStatus', status)).rejects.toThrow('frozen');
  }).toPass();
  await expect(operator.push('notification_charge_order_info', bill(orderNo))).rejects.toThrow(
    'frozen',
  );

  await signInByApi(page, operations, 'admin');
  await page.goto('about:blank');
  await page.goto(`${operations.url}/#/operation/log/list?q=${orderNo}`);
  await page.getByRole('button', { name: '账单推送', exact: true }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('138****1234');
  await dialog.getByRole('button', { name: '重放' }).click();
  await expect(page.getByText('仍被拒收：运营商已被冻结')).toBeVisible();

  await api(unfreezeOperator, { id: operatorId });
  await dialog.getByRole('button', { name: '重放' }).click();
  await expect(page.getByRole('cell', { name: '已重放' })).toBeVisible();
  expect((await api(listOrders, { orderNo })).items).toMatchObject([{ totalAmount: '26.00' }]);

  await page.goto(`${operations.url}/#/operation/platform/config/detail?id=${operatorId}`);
  await expect(page.getByText('数值以字符串发送')).toBeVisible();
  await page.getByRole('tab', { name: /校验/ }).click();
  const forged = {
    OperatorID: operatorId,
    Data: 'AA==',
    TimeStamp: '20260615100000',
    Seq: '0001',
    Sig: '00',
  };
  await page.getByLabel('请求体').fill(JSON.stringify(forged));
  await page.getByRole('button', { name: '校验报文' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: /^签名未通过/ })).toBeVisible();
});
