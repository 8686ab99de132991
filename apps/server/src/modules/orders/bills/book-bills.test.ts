import { listStations } from '@evcs/contract/assets';
import { listOrders } from '@evcs/contract/orders';
import { getStats } from '@evcs/contract/stats';
import { orderStatus } from '@evcs/domain/enums';
import { describe, expect, test } from 'vitest';
import {
  aBill,
  aStation,
  at,
  hangzhou,
  ningbo,
  operatorId,
  otherOperatorId,
  xihu,
  yinzhou,
} from '../../../testing/examples.ts';
import { startPlatform } from '../../../testing/test-platform.ts';
import { saveStations } from '../../asset-changes/save-stations.ts';
import { checkBooks } from '../../checks/check-books.ts';
import type { Bill } from './bill.ts';
import { bookBills } from './book-bills.ts';

const place = { stationId: expect.any(Number), cityCode: hangzhou };

async function start() {
  const platform = await startPlatform();
  await platform.addOperator(operatorId);
  await saveStations(platform, { operatorId, stations: [aStation('S1')] });
  const admin = await platform.signedIn('admin');
  const book = (...bills: Bill[]) => bookBills(platform, { operatorId, source: 'feed', bills });
  const results = async (...bills: Bill[]) => (await book(...bills)).map(({ result }) => result);
  return { ...platform, admin, book, results, orders: () => admin.call(listOrders, {}) };
}

describe('a bill', () => {
  test("is booked at its connector's station, and counted once however often it comes", async () => {
    await using platform = await start();
    expect(await platform.results(aBill('A'), aBill('A'))).toEqual(['booked', 'repeated']);
    expect(await platform.results(aBill('A'))).toEqual(['repeated']);

    const { items, totals } = await platform.orders();
    expect(items).toMatchObject([
      {
        orderNo: 'A',
        status: 7,
        cityCode: hangzhou,
        countyCode: xihu,
        energyKwh: '20.000',
        totalAmount: '26.00',
        endTime: '2026-06-01T10:00:00+08:00',
      },
    ]);
    expect(totals).toMatchObject({
      orders: 1,
      energyKwh: '20.000',
      totalAmount: '26.00',
      chargingHours: 1,
    });
  });

  test('sent twelve times at once books one order', async () => {
    await using platform = await start();
    const results = await Promise.all(
      Array.from({ length: 12 }, () => platform.results(aBill('A'))),
    );
    expect(results.flat().filter((result) => result === 'booked')).toHaveLength(1);
    expect((await platform.orders()).totals?.orders).toBe(1);
  });

  test('that differs from the booked one is kept beside it, once, even from another month', async () => {
    await using platform = await start();
    const other = aBill('A', {
      startedAt: at('2026-05-01T09:00'),
      endedAt: at('2026-05-01T10:00'),
    });
    expect(await platform.results(aBill('A'), other, other)).toEqual([
      'booked',
      'conflict',
      'repeated',
    ]);
    expect(await platform.results(other)).toEqual(['repeated']);
    expect(await platform.db.selectFrom('orderConflicts').select('id').execute()).toHaveLength(1);
    expect((await platform.orders()).items).toMatchObject([
      { endTime: '2026-06-01T10:00:00+08:00' },
    ]);
  });

  test('that keeps changing stops adding conflicts', async () => {
    await using platform = await start();
    const results = await platform.results(
      ...Array.from({ length: 23 }, (_, totalFen) => aBill('A', { totalFen })),
    );
    expect(results.filter((result) => result === 'conflict')).toHaveLength(20);
    expect(await platform.results(aBill('A'))).toEqual(['repeated']);
  });

  test('shares its number freely with another operator', async () => {
    await using platform = await start();
    await platform.addOperator(otherOperatorId);
    await platform.book(aBill('A'));
    await bookBills(platform, { operatorId: otherOperatorId, source: 'feed', bills: [aBill('A')] });
    expect((await platform.orders()).items.map(({ cityCode }) => cityCode)).toEqual([
      null,
      hangzhou,
    ]);
  });

  test('that cannot be believed is held with its reason, and a corrected one replaces it', async () => {
    await using platform = await start();
    const outcomes = await platform.book(
      aBill('A', { serviceFen: -1 }),
      aBill('B', { endedAt: at('2026-06-01T08:59:59') }),
      aBill('C', { startedAt: new Date(0) }),
      aBill('D', { endedAt: at('2026-06-15T13:00') }),
      aBill('E', { startedAt: at('2026-05-02T09:59:59') }),
      aBill('F', { energyWh: 73_001 }),
      aBill('G', { energyWh: 73_000 }),
    );
    expect(outcomes.map(({ holdReason }) => holdReason)).toEqual([
      'negativeValue',
      'endsBeforeStart',
      'tooEarly',
      'inFuture',
      'tooLong',
      'tooMuchEnergy',
      undefined,
    ]);
    const held = await platform.admin.call(listOrders, { status: orderStatus.code.inError });
    expect(held).toMatchObject({ total: 6, totals: { orders: 0 } });

    expect(await platform.book(aBill('F'))).toEqual([
      { orderNo: 'F', result: 'booked', isNew: false, findings: ['overlap'], place },
    ]);
    expect(await platform.orders()).toMatchObject({
      total: 7,
      totals: { orders: 2, energyKwh: '93.000' },
    });
  });

  test('without a number gets the same one each time, unless its charge is known by another', async () => {
    await using platform = await start();
    const later = { startedAt: at('2026-06-02T09:00'), endedAt: at('2026-06-02T10:00') };
    expect(await platform.results(aBill('A'))).toEqual(['booked']);
    expect(
      await platform.results(aBill(null), aBill(null, { energyWh: 1 }), aBill(null, later)),
    ).toEqual(['repeated', 'skipped', 'booked']);
    expect(await platform.results(aBill(null, later))).toEqual(['repeated']);
  });

  test('changes nothing in a dry run', async () => {
    await using platform = await start();
    const outcomes = await bookBills(platform, {
      operatorId,
      source: 'file',
      bills: [aBill('A')],
      dryRun: true,
    });
    expect(outcomes).toEqual([
      { orderNo: 'A', result: 'booked', isNew: true, findings: [], place },
    ]);
    expect((await platform.orders()).total).toBe(0);
  });

  test('dates its station back to its own day', async () => {
    await using platform = await start();
    await platform.book(aBill('A'));
    expect((await platform.admin.call(listStations, {})).items).toMatchObject([
      { inServiceOn: '2026-06-01' },
    ]);
  });
});

test('an order moves, with its statistics, when its station arrives, and stays when that moves', async () => {
  await using platform = await start();
  const cities = async () =>
    (await platform.admin.call(getStats, { from: '2026-01-01', to: '2026-12-31' })).items.map(
      ({ key, orders }) => [key, orders],
    );
  await platform.book(
    aBill('A', { connectorCode: 'S2-1-1' }),
    aBill('B', {
      connectorCode: null,
      namedStation: '示例充电站 S2',
      place: { cityCode: hangzhou, countyCode: null },
    }),
  );
  expect(await cities()).toEqual([
    [hangzhou, 1],
    ['unknown', 1],
  ]);

  await saveStations(platform, { operatorId, stations: [aStation('S2', { areaCode: yinzhou })] });
  expect(await cities()).toEqual([[ningbo, 2]]);
  await saveStations(platform, { operatorId, stations: [{ code: 'S2', areaCode: xihu }] });
  expect(await cities()).toEqual([[ningbo, 2]]);
});

test('the check names a roll-up that is off by one fen', async () => {
  await using platform = await start();
  await platform.book(aBill('A'));
  const setDayTotal = (totalFen: number) =>
    platform.db.updateTable('cityUsage').set({ totalFen }).where('grain', '=', 'day').execute();
  await setDayTotal(2601);
  expect(await checkBooks(platform)).toEqual([
    `cityUsage differs from the orders of ${operatorId} in the day from 2026-06-01 00:00`,
  ]);
  await setDayTotal(2600);
});
