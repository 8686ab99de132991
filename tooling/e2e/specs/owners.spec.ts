import { startSimulator } from '@evcs/simulator';
import { columnTexts, expect, openScreen, signInByApi, test } from '../harness/index.ts';

const operatorId = 'MA0000001';

const prices = (...periods: [start: string, electricity: number, service: number][]) =>
  periods.map(([StartTime, ElecFee, ServiceFee]) => ({ StartTime, ElecFee, ServiceFee }));

test('a station shows its tariff and its owner, whom staff name and filter by', async ({
  page,
  installation,
}) => {
  const inbound = JSON.parse(
    await installation.evcs('operator', 'add', operatorId, '--name', '示例运营商', '--json'),
  );
  const { operations } = await installation.serve();
  const feedUrl = `http://127.0.0.1:${Number(new URL(operations.url).port) + 3}/evcs/v1`;
  await using operator = await startSimulator({
    operatorId,
    keys: { inbound, outbound: inbound },
    feedUrl,
  });
  await operator.pushStations();
  const station = {
    StationID: 'Z1',
    StationName: '湖滨充电站',
    EquipmentOwnerID: 'MB7654321',
    AreaCode: '330106',
    StationStatus: 50,
    ElectricityAccountID: '3300000000001',
  };
  for (const PolicyInfos of [
    prices(['000000', 0.7, 0.4]).map((price) => ({ ...price, StartDate: '2025-01-01' })),
    prices(
      ['080000', 1.0512, 0.5],
      ['110000', 0.3123, 0.3],
      ['130000', 0.75, 0.4],
      ['170000', 1.2601, 0.5],
      ['220000', 0.3123, 0.3],
    ),
  ]) {
    await operator.push(
      'notification_stationInfo',
      JSON.stringify({ StationInfo: { ...station, PolicyInfos } }),
    );
  }
  await signInByApi(page, operations, 'admin');
  await openScreen(page, operations, 'stations');
  await page.getByRole('link', { name: '湖滨充电站' }).click();

  await expect(page.getByRole('row', { name: '08:00–11:00' })).toContainText('1.5512');
  await expect(page.getByText('3300000000001')).toBeVisible();
  await page.getByRole('button', { name: '2025-01-01' }).click();
  await expect(page.getByRole('row', { name: '00:00–24:00' })).toContainText('1.1000');

  await page.getByRole('link', { name: 'MB7654321' }).click();
  await page.getByRole('row', { name: 'MB7654321' }).getByRole('button').last().click();
  await page.getByRole('menuitem', { name: '编辑' }).click();
  const form = page.getByRole('dialog');
  await form.getByLabel('所属方名称').fill('湖滨能源');
  await form.getByLabel('统一社会信用代码').fill('913300000000000090');
  await form.getByRole('button', { name: '保存' }).click();
  await expect(page.getByRole('row', { name: '湖滨能源' })).toContainText('913300000000000090');

  await openScreen(page, operations, 'stations', { owner: 'MB7654321' });
  await expect(page.getByPlaceholder('所属方')).toHaveValue('湖滨能源');
  await expect.poll(() => columnTexts(page, '所属方')).toEqual(['湖滨能源']);
});
