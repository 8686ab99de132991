import { connectorStatus } from '@evcs/domain/enums';
import { startSimulator } from '@evcs/simulator';
import { expect, openScreen, signInByApi, test } from '../harness/index.ts';

const operatorId = 'MA0000001';
const { charging, fault } = connectorStatus.code;

test('from a city to a station and a connector, whose status changes without a reload', async ({
  page,
  installation,
}) => {
  const keys = JSON.parse(
    await installation.evcs('operator', 'add', operatorId, '--name', '示例运营商', '--json'),
  );
  const { operations } = await installation.serve();
  const feedUrl = `http://127.0.0.1:${Number(new URL(operations.url).port) + 3}/evcs/v1`;
  await using operator = await startSimulator({
    operatorId,
    keys: { inbound: keys, outbound: keys },
    feedUrl,
  });
  await operator.pushStations();
  await operator.pushStatuses();
  const shown = page.locator(':visible');

  await signInByApi(page, operations, 'admin');
  await openScreen(page, operations, 'stations');
  await page.getByPlaceholder('地市').click();
  await page.getByRole('option', { name: '杭州市' }).click();
  await page.getByRole('row').filter({ hasText: '0001' }).getByRole('link').first().click();
  const map = page.getByRole('region', { name: '充电站位置地图' });
  await expect(map).toBeVisible();

  await test.step('the monitor follows a fault, and its counts filter', async () => {
    await page.getByRole('link', { name: '空闲 3' }).click();
    await expect(page.getByRole('article')).toHaveCount(3);
    await expect(page.getByText('实时', { exact: true }).and(shown)).toBeVisible();
    await operator.setStatus('0001011', fault);
    await expect(page.getByRole('article')).toHaveCount(2);
    await page.getByRole('button', { name: '故障 1' }).click();
    await expect(page.getByRole('article')).toHaveText([/^故障.*0001011/]);
  });

  await test.step("the connector's history grows by itself", async () => {
    await page.getByRole('article').getByRole('link', { name: '状态记录' }).click();
    const history = page.locator('tbody tr:visible');
    await expect(history).toHaveText([/故障/, /空闲/]);
    await operator.setStatus('0001011', charging);
    await expect(history).toHaveText([/充电中/, /故障/, /空闲/]);
  });

  await test.step("the station's tab has caught up, and has its map again", async () => {
    await page
      .getByRole('link', { name: /充电站/ })
      .and(page.locator('[href*="station/detail"]'))
      .last()
      .click();
    await expect(page.getByRole('link', { name: '充电中 1' })).toBeVisible();
    await expect(map).toBeVisible();
  });
});
