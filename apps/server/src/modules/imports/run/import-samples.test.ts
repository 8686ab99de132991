import { join } from 'node:path';
import { listStations } from '@evcs/contract/assets';
import { getStats } from '@evcs/contract/stats';
import { beforeEach, expect, test } from 'vitest';
import { operatorId } from '../../../testing/examples.ts';
import { startPlatform } from '../../../testing/test-platform.ts';
import type { ReadOptions } from '@evcs/contract/import-options';
import { importOrders } from './import-orders.ts';
import { importStations } from './import-stations.ts';

// Public files that are not part of this repository. Their totals were computed apart, in decimal.
const directory = process.env.EVCS_SAMPLE_DIR ?? '';
beforeEach(({ skip }) =>
  skip(!directory, 'set EVCS_SAMPLE_DIR to the folder of the real sample files'),
);

async function start(env = {}) {
  const platform = await startPlatform({ env });
  await platform.addOperator(operatorId);
  async function importTwice(
    run: typeof importOrders,
    file: string,
    rows: number,
    options: ReadOptions,
  ) {
    const request = { ...options, path: join(directory, file), operatorId };
    expect(await run(platform, request)).toMatchObject({ read: rows, created: rows, rejected: 0 });
    expect(await run(platform, request)).toMatchObject({ created: 0, updated: 0, unchanged: rows });
  }
  return { ...platform, importTwice, admin: await platform.signedIn('admin') };
}

test('Zhejiang’s stations', async () => {
  await using platform = await start();
  await platform.importTwice(importStations, 'stations-zhejiang.csv', 109, { datum: 'bd09' });

  const { items, totals } = await platform.admin.call(listStations, { pageSize: 200 });
  expect(totals).toMatchObject({ stations: 109, piles: 674, declaredPiles: 674 });
  const inCity = (code: string) => items.filter(({ cityCode }) => cityCode === code).length;
  expect(['330100', '330200', '330600', '330700', '330400'].map(inCity)).toEqual([
    41, 19, 11, 8, 4,
  ]);
});

test('Shenzhen’s stations', async () => {
  await using platform = await start({ EVCS_PROVINCE: '440000' });
  const map = { id: 'station_id', name: 'station_id', piles: 'charge_count' };
  await platform.importTwice(importStations, 'stations-shenzhen.csv', 1587, { map });

  const { totals } = await platform.admin.call(listStations, {});
  expect(totals).toMatchObject({ stations: 1587, piles: 23_441 });
});

test('Jiaxing’s orders', async () => {
  await using platform = await start();
  await platform.importTwice(importOrders, 'orders-jiaxing.csv', 82, {
    set: { city: '330400' },
    map: {
      connector: 'Charging Post ID',
      energy: 'Transaction power/kwh',
      total: 'Transaction Amount/Yuan',
      electricityFee: 'Electricity cost/Yuan',
      serviceFee: 'Service charge/Yuan',
    },
  });

  expect(
    await platform.admin.call(getStats, { period: 'day', from: '2020-12-01', to: '2021-01-31' }),
  ).toMatchObject({
    items: [
      {
        key: '330400',
        period: '2020-12-30',
        orders: 19,
        energyKwh: '195.630',
        totalAmount: '235.23',
      },
      {
        key: '330400',
        period: '2020-12-31',
        orders: 63,
        energyKwh: '545.130',
        totalAmount: '599.42',
      },
    ],
    totals: {
      orders: 82,
      energyKwh: '740.760',
      totalAmount: '834.65',
      electricityFee: '499.22',
      serviceFee: '335.43',
    },
  });
});

test('EPFL’s orders', async () => {
  await using platform = await start();
  const map = { orderNo: 'Session', connector: 'CCS', start: 'Arrival', end: 'Departure' };
  await platform.importTwice(importOrders, 'orders-epfl.xlsx', 1878, { map });

  expect(
    await platform.admin.call(getStats, { period: 'year', from: '2022-01-01', to: '2023-12-31' }),
  ).toMatchObject({
    items: [
      { period: '2022', orders: 992, energyKwh: '33034.750' },
      { period: '2023', orders: 886, energyKwh: '27407.186' },
    ],
    totals: { orders: 1878, energyKwh: '60441.936', totalAmount: null },
  });
});
