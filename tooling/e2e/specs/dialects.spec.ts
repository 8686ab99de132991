import { getLink, saveLinkUrls, saveOutboundKeys } from '@evcs/contract/links';
import { startSimulator } from '@evcs/simulator';
import { apiAs, expect, signInByApi, test } from '../harness/index.ts';

const id = 'MA0000001';

test('the link test and data quality name the dialect, and setting it mends the link', async ({
  page,
  installation,
}) => {
  const added = JSON.parse(
    await installation.evcs('operator', 'add', id, '--name', '示例运营商', '--json'),
  );
  const { operatorSecret, dataSecret, dataSecretIv, sigSecret } = added;
  const keys = { operatorSecret, dataSecret, dataSecretIv, sigSecret };
  installation.env.EVCS_PRIVATE_PEERS = 'loopback';
  const { operations } = await installation.serve();
  const api = await apiAs(operations, 'admin');
  await using operator = await startSimulator({
    operatorId: id,
    dialect: 'zhejiang',
    keys: { inbound: keys, outbound: keys },
    feedUrl: `http://127.0.0.1:${Number(new URL(operations.url).port) + 3}/evcs/v1`,
  });
  await operator.pushStations();
  await operator.finish((await operator.startCharge({ connectorCode: '0001011' })).orderNo);
  const { version } = await api(getLink, { id });
  await api(saveLinkUrls, { id, version, baseUrl: operator.url });
  await api(saveOutboundKeys, { id, ...keys });

  await signInByApi(page, operations, 'admin');
  await page.goto('about:blank');
  await page.goto(`${operations.url}/#/operation/platform/config/detail?id=${id}`);
  await page.getByRole('button', { name: '测试连接' }).click();
  await expect(page.getByText(/对方以 supervise_query_stations_info 应答/)).toBeVisible();
  await expect(page.getByText('报文像是“浙江省监管接口”')).toHaveCount(2);
  await expect(
    page.getByRole('row', { name: /EquipmentOwnerID.*notification_charge_order_info/ }),
  ).toBeVisible();

  await page.getByRole('button', { name: '改用此规范' }).first().click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('下次全量同步');
  await dialog.locator('[type=submit]').click();
  await expect(page.getByText('报文像是“浙江省监管接口”')).toHaveCount(0);
  await page.getByRole('button', { name: '测试连接' }).click();
  await expect(page.getByText('读到 9 条状态')).toBeVisible();
  await expect(page.getByText('该接口规范不含此项')).toBeVisible();
});
