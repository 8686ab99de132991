import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { columnTexts, expect, openScreen, signInByApi, test, total } from '../harness/index.ts';
import type { Installation } from '../harness/installation.ts';

const folder = process.env.EVCS_SAMPLE_DIR ?? '';
const operatorId = 'MA0000001';

test.skip(!existsSync(folder), 'EVCS_SAMPLE_DIR names no folder of sample files.');
if (!existsSync(folder)) console.log('Skipping the sample files: EVCS_SAMPLE_DIR names no folder.');

const addOperator = (installation: Installation) =>
  installation.evcs('operator', 'add', operatorId, '--name', '示例运营商');

const importFile = (installation: Installation, kind: string, file: string, options: string[]) =>
  installation.evcs('import', kind, resolve(folder, file), '--operator', operatorId, ...options);

const mapping = (headers: Record<string, string>) =>
  Object.entries(headers).flatMap(([field, header]) => ['--map', `${field}=${header}`]);

test('the Zhejiang stations and both order files show their totals', async ({
  page,
  installation,
}) => {
  test.slow();
  await addOperator(installation);
  await importFile(installation, 'stations', 'stations-zhejiang.csv', ['--datum=bd09']);
  await importFile(installation, 'orders', 'orders-jiaxing.csv', [
    '--set=city=330400',
    ...mapping({
      connector: 'Charging Post ID',
      energy: 'Transaction power/kwh',
      total: 'Transaction Amount/Yuan',
      electricityFee: 'Electricity cost/Yuan',
      serviceFee: 'Service charge/Yuan',
    }),
  ]);
  await importFile(
    installation,
    'orders',
    'orders-epfl.xlsx',
    mapping({ orderNo: 'Session', connector: 'CCS', start: 'Arrival', end: 'Departure' }),
  );
  const { operations } = await installation.serve();
  await signInByApi(page, operations, 'admin');

  await test.step('stations', async () => {
    await openScreen(page, operations, 'stations');
    await expect(total(page, '充电站')).toHaveText('109 座');
    await expect(total(page, '充电桩')).toHaveText(/^674 台/);

    const byCity = { 330100: 41, 330200: 19, 330600: 11, 330700: 8, 330400: 4 };
    for (const [cityCode, stations] of Object.entries(byCity)) {
      await openScreen(page, operations, 'stations', { cityCode });
      await expect(total(page, '充电站')).toHaveText(`${stations} 座`);
    }
  });

  await test.step('orders, by the Shanghai day on which they ended', async () => {
    for (const [from, to, orders, energy, amount] of [
      ['2020-12-30', '2020-12-30', '19 单', '195.630 kWh', '¥235.23'],
      ['2020-12-31', '2020-12-31', '63 单', '545.130 kWh', '¥599.42'],
      ['2020-01-01', '2020-12-31', '82 单', '740.760 kWh', '¥834.65'],
      ['2022-01-01', '2022-12-31', '992 单', '33,034.750 kWh', /^—/],
      ['2023-01-01', '2023-12-31', '886 单', '27,407.186 kWh', /^—/],
      ['2022-01-01', '2023-12-31', '1,878 单', '60,441.936 kWh', /^—/],
    ] as const) {
      await openScreen(page, operations, 'orders', { from, to });
      await expect(total(page, '订单数')).toHaveText(orders);
      await expect(total(page, '充电量')).toHaveText(energy);
      await expect(total(page, '总金额')).toHaveText(amount);
    }
    expect(new Set(await columnTexts(page, '总金额'))).toEqual(new Set(['—']));
  });

  await test.step('statistics', async () => {
    // Every city has a row, also one without orders.
    async function used(heading: string) {
      const orders = await columnTexts(page, '订单数');
      return (await columnTexts(page, heading)).filter((_, row) => orders[row] !== '0');
    }
    await openScreen(page, operations, 'cityStats', { from: '2020-12-01', to: '2020-12-31' });
    expect(await used('地市')).toEqual(['嘉兴市']);
    expect(await used('充电量')).toEqual(['740.760']);
    expect(await used('电费')).toEqual(['499.22']);
    expect(await used('服务费')).toEqual(['335.43']);
    expect(await used('总金额')).toEqual(['834.65']);

    await openScreen(page, operations, 'cityStats', { from: '2022-01-01', to: '2023-12-31' });
    await expect(page.getByRole('group', { name: '充电量' })).toContainText('6.04万 kWh');
    await expect(page.getByRole('row', { name: /合计/ })).toContainText('60,441.936');
    await expect(page.getByRole('group', { name: '总金额' })).toContainText('总金额—');

    await openScreen(page, operations, 'cityStats', { from: '2022-04-01', to: '2022-04-30' });
    expect(await used('总金额')).toEqual(['—']);
  });
});

test('the Shenzhen stations show their totals, in Guangdong, on the embedded database', async ({
  page,
  installation,
}) => {
  installation.postgresUrl = undefined;
  installation.env.EVCS_PROVINCE = '440000';
  await addOperator(installation);
  await importFile(
    installation,
    'stations',
    'stations-shenzhen.csv',
    mapping({ id: 'station_id', name: 'station_id', piles: 'charge_count' }),
  );
  const { operations } = await installation.serve();
  await signInByApi(page, operations, 'admin');

  await openScreen(page, operations, 'stations');
  await expect(total(page, '充电站')).toHaveText('1,587 座');
  await expect(total(page, '充电桩')).toHaveText(/^23,441 台/);
});
