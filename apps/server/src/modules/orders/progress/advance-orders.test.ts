import { getOrder, listActiveOrders, listOrders } from '@evcs/contract/orders';
import * as fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { aBill, aStation, at, operatorId } from '../../../testing/examples.ts';
import { startPlatform } from '../../../testing/test-platform.ts';
import { saveStations } from '../../asset-changes/save-stations.ts';
import type { Bill } from '../bills/bill.ts';
import { bookBills } from '../bills/book-bills.ts';
import { advanceOrders } from './advance-orders.ts';
import type { OrderReport } from './report.ts';
import { sweepOrders } from './silent-orders.ts';

const platform = await startPlatform();
afterAll(() => platform[Symbol.asyncDispose]());
await platform.addOperator(operatorId);
await saveStations(platform, { operatorId, stations: [aStation('S1')] });
const admin = await platform.signedIn('admin');

const advance = (...reports: OrderReport[]) => advanceOrders(platform, { operatorId, reports });
const book = (...bills: Bill[]) => bookBills(platform, { operatorId, source: 'feed', bills });
const deliver = (message: OrderReport | Bill) =>
  'kind' in message ? advance(message) : book(message);
const stored = (orderNo: string) =>
  platform.db
    .selectFrom('orders')
    .selectAll()
    .where('orderNo', '=', orderNo)
    .executeTakeFirstOrThrow();

function reportsOf(orderNo: string, connectorCode = 'S1-1-1') {
  const common = { orderNo, connectorCode, stage: 2, startedAt: at('2026-06-01T08:59') };
  const progress = (time: string, energyWh?: number): OrderReport => ({
    ...common,
    kind: 'progress',
    sampledAt: at(`2026-06-01T${time}`),
    energyWh,
    totalFen: 9999,
    soc: 50,
    voltageA: 400,
    currentA: 50,
  });
  return {
    start: { ...common, kind: 'start' },
    early: progress('09:10', 3000),
    blank: progress('09:30'),
    late: progress('09:50', 21_000),
    stop: { ...common, kind: 'stop', stage: 4, ok: true },
  } satisfies Record<string, OrderReport>;
}

test("a charge's messages in any order, repeated or lost, end in the same order and statistics", async () => {
  // The sixth is the bill, which always arrives. A bill that names no connector must not inherit one.
  const deliveries = fc.tuple(
    fc.array(fc.nat(5), { maxLength: 6 }),
    fc.array(fc.nat(5), { maxLength: 4 }),
    fc.boolean(),
  );
  await book(aBill('ALONE-true'), aBill('ALONE-false', { connectorCode: null }));
  let runs = 0;
  await fc.assert(
    fc.asyncProperty(deliveries, async ([before, after, namesConnector]) => {
      const orderNo = `ANY-${++runs}`;
      const bill = aBill(orderNo, namesConnector ? {} : { connectorCode: null });
      const reports = Object.values(reportsOf(orderNo));
      for (const index of [...before, 5, ...after]) await deliver(reports[index] ?? bill);

      const alone = await stored(`ALONE-${namesConnector}`);
      expect(await stored(orderNo)).toEqual({ ...alone, id: expect.any(Number), orderNo });
      expect((await admin.call(listOrders, { pageSize: 1 })).totals).toMatchObject({
        orders: runs + 2,
        energyKwh: `${(runs + 2) * 20}.000`,
        totalAmount: `${(runs + 2) * 26}.00`,
      });
    }),
    { seed: 6, numRuns: 20 },
  );
});

test('reports racing the bill leave one booked order', async () => {
  const messages = ['R1', 'R2', 'R3'].flatMap((orderNo) =>
    [...Object.values(reportsOf(orderNo)), aBill(orderNo)].toReversed(),
  );
  await Promise.all(messages.map(deliver));
  const { items } = await admin.call(listOrders, { q: 'R' });
  expect(items.map(({ status, energyKwh }) => [status, energyKwh])).toEqual(
    Array.from({ length: 3 }, () => [7, '20.000']),
  );
});

test('a charge is followed through a silence to its bill, which late progress leaves alone', async () => {
  const { start, early, late, stop } = reportsOf('LIVE', 'S2-1-1');
  await advance(start, start, early);
  await saveStations(platform, { operatorId, stations: [aStation('S2')] });
  const active = await admin.call(listActiveOrders, {});
  expect(active).toMatchObject({
    items: [
      {
        status: 2,
        energyKwh: '3.000',
        soc: 50,
        durationSeconds: 660,
        station: { name: '示例充电站 S2' },
      },
    ],
    energyKwh: '3.000',
  });
  expect(active.counts.map(({ orders }) => orders)).toEqual([0, 0, 1, 0, 0]);
  const read = () => admin.call(getOrder, { id: String(active.items[0]?.id) });

  platform.setNow('2026-06-15T13:59:00+08:00');
  await sweepOrders(platform);
  expect((await stored('LIVE')).status).toBe(2);
  platform.setNow('2026-06-15T14:01:00+08:00');
  await sweepOrders(platform);
  await advance(early);
  expect((await stored('LIVE')).status).toBe(5);
  await advance(late);
  expect((await stored('LIVE')).status).toBe(2);

  platform.setNow('2026-06-15T12:10:00+08:00');
  await advance(stop, stop);
  const bill = aBill('LIVE', { connectorCode: 'S2-1-1' });
  await book({
    ...bill,
    periods: [{ startedAt: bill.startedAt, endedAt: bill.endedAt, electricityPrice: 9000 }],
  });
  await advance(late);
  const order = await read();
  expect(order).toMatchObject({
    status: 7,
    energyKwh: '20.000',
    samples: [{ powerKw: 20, soc: 50 }, { at: '2026-06-01T09:50:00+08:00' }],
    periods: [
      { startTime: '2026-06-01T09:00:00+08:00', electricityPrice: '0.9000', energyKwh: null },
    ],
  });
  expect(order.log.map(({ event }) => event)).toEqual([3, 6, 8, 11]);
  const onConnector = await admin.call(listOrders, { connector: order.connector?.id });
  expect(onConnector).toMatchObject({ total: 1, totals: { orders: 1, totalAmount: '26.00' } });
  const { id } = await platform.db
    .selectFrom('piles')
    .select('id')
    .where('code', '=', 'S2-1')
    .executeTakeFirstOrThrow();
  expect(await admin.call(listOrders, { pile: String(id) })).toEqual(onConnector);
});

test('overlapping orders and fees that do not add up are booked, with a finding', async () => {
  const between = (orderNo: string, from: string, to: string, totalFen = 2600) =>
    aBill(orderNo, { startedAt: at(`2026-05-${from}`), endedAt: at(`2026-05-${to}`), totalFen });
  await book(between('O1', '02T09:00', '02T10:00'));
  const outcomes = await book(
    between('O2', '02T08:00', '02T09:01'),
    between('O3', '02T10:00', '02T11:00', 2601),
  );
  expect(outcomes).toMatchObject([
    { result: 'booked', findings: ['overlap'] },
    { result: 'booked', findings: ['feesDoNotAddUp'] },
  ]);
  const { id } = await stored('O1');
  expect(
    await platform.db.selectFrom('orderLog').select('id').where('orderId', '=', id).execute(),
  ).toEqual([]);
});
