import { addDays, dayOf, hourMs, startOfDay } from '@evcs/domain/time';
import { startSimulator } from '@evcs/simulator';
import { expect, signInByApi, test } from '../harness/index.ts';

const operatorId = 'MA0000001';
const codes = ['0001', '0002', '0003', '0004', '0005', '0006'];
const losing = ['0002', '0003', '0005'];
const nameOf = (code: string) => `示例充电站${code}`;

test("an operator loses half its stations' bills, and the workbench leads to them", async ({
  page,
  installation,
}) => {
  const keys = JSON.parse(
    await installation.evcs('operator', 'add', operatorId, '--name', '示例运营商', '--json'),
  );
  const { operations } = await installation.serve();
  await using operator = await startSimulator({
    operatorId,
    keys: { inbound: keys, outbound: keys },
    feedUrl: `http://127.0.0.1:${Number(new URL(operations.url).port) + 3}/evcs/v1`,
    stations: codes.map((code) => ({
      code,
      name: nameOf(code),
      areaCode: '330106',
      piles: [{ code: `${code}01`, connectors: [{ code: `${code}011`, ratedW: 60_000 }] }],
    })),
  });
  await operator.pushStations();

  async function chargeEverywhere(day: string) {
    for (const code of codes) {
      for (const hour of [8, 12, 16]) {
        const startedAt = new Date(startOfDay(day).getTime() + hour * hourMs);
        const endedAt = new Date(startedAt.getTime() + hourMs);
        const { orderNo } = await operator.startCharge({
          connectorCode: `${code}011`,
          startedAt,
          endedAt,
        });
        await operator.finish(orderNo);
      }
    }
  }
  const yesterday = addDays(dayOf(new Date()), -1);
  await chargeEverywhere(addDays(yesterday, -7));
  operator.faults.loseBillsOf = losing;
  await chargeEverywhere(yesterday);

  await signInByApi(page, operations, 'admin');
  await page.goto('about:blank');
  await page.goto(`${operations.url}/#/operation/workbench`);
  await page.getByRole('combobox', { name: '查看日期' }).click();
  await page.getByRole('option', { name: '昨天' }).click();
  const feed = page.getByRole('row', { name: '示例运营商' });
  await expect(feed).toContainText('-50.0%');
  await feed.getByRole('link', { name: '3', exact: true }).click();

  const stations = page.getByRole('link', { name: '示例充电站' });
  await expect(stations).toHaveText(losing.map(nameOf));
  await page.getByText('全部充电站').click();
  await expect(stations).toHaveCount(codes.length);
  await expect(page.getByRole('cell', { name: '账单中断' })).toHaveCount(losing.length);

  await page.getByRole('button', { name: '全部运营商' }).click();
  await page.getByRole('link', { name: '0 未处理告警' }).click();
  await expect(page).toHaveURL(/alarm\?status=0/);
});
