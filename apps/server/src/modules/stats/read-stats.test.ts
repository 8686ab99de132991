import { createMember } from '@evcs/contract/members';
import { acceptConflict } from '@evcs/contract/order-changes';
import { getOrder, listOrders } from '@evcs/contract/orders';
import { createRecharge } from '@evcs/contract/recharges';
import { getAnalysis, getStats } from '@evcs/contract/stats';
import { refundOrder } from '@evcs/contract/wallets';
import { formatKwh } from '@evcs/domain/energy';
import { formatYuan } from '@evcs/domain/money';
import { addDays, dayOf, hourMs, periodKey, periods } from '@evcs/domain/time';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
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
} from '../../testing/examples.ts';
import { chargeMember, newKey } from '../../testing/money.ts';
import { startPlatform } from '../../testing/test-platform.ts';
import { saveStations } from '../asset-changes/save-stations.ts';
import type { Bill } from '../orders/bills/bill.ts';
import { bookBills } from '../orders/bills/book-bills.ts';

// They all use the same ids for their stations.
const owners = [operatorId, otherOperatorId, 'MA0000003'];
const ownerOf = (index: number) => owners[index % owners.length] ?? operatorId;

async function start(bills: Bill[]) {
  const platform = await startPlatform();
  for (const owner of owners) {
    await platform.addOperator(owner);
    await saveStations(platform, {
      operatorId: owner,
      stations: [aStation('S1'), aStation('S2', { areaCode: yinzhou })],
    });
  }
  await bookBills(platform, { operatorId, source: 'feed', bills });
  return { ...platform, admin: await platform.signedIn('admin') };
}

const endingAt = (orderNo: string, endedAt: Date, fields: Partial<Bill> = {}) =>
  aBill(orderNo, { startedAt: new Date(endedAt.getTime() - hourMs), endedAt, ...fields });

const ending = fc
  .nat(130 * 24 * 60)
  .map((minute) => new Date(at('2023-11-01T00:00').getTime() + minute * 60_000));
const counties = { 'S1-1-1': xihu, 'S2-1-1': yinzhou, 'LATER-1-1': yinzhou, NONE: 'unknown' };
const cities = { 'S1-1-1': hangzhou, 'S2-1-1': ningbo, 'LATER-1-1': ningbo, NONE: 'unknown' };

const story = fc.record({
  endedAt: ending,
  energyWh: fc.nat(60_000),
  connectorCode: fc.constantFrom('S1-1-1', 'S2-1-1', 'LATER-1-1', 'NONE'),
  isLate: fc.boolean(),
});
type Story = (typeof story extends fc.Arbitrary<infer Value> ? Value : never) & {
  orderNo: string;
  owner: string;
  refundFen: number;
};

const billOf = ({ orderNo, endedAt, energyWh, connectorCode }: Story) =>
  endingAt(orderNo, endedAt, { energyWh, connectorCode });

const plainSum = (orders: Story[]) => ({
  orders: orders.length,
  energyKwh: formatKwh(orders.reduce((wh, order) => wh + order.energyWh, 0)),
  totalAmount: formatYuan(orders.length * 2600),
  refundAmount: formatYuan(orders.reduce((fen, order) => fen + order.refundFen, 0)),
});

test('with late, corrected, refunded and re-placed orders, every total is a plain sum of them', async () => {
  const samples = await fc.sample(story, { seed: 1, numRuns: 208 });
  const orders = samples.slice(8).map((fields, index) => ({
    ...fields,
    orderNo: `N${index}`,
    owner: ownerOf(index),
    refundFen: 0,
  }));
  await using platform = await start([]);
  const { admin } = platform;
  async function book(some: Story[]) {
    for (const [owner, own] of Map.groupBy(some, (order) => order.owner)) {
      await bookBills(platform, { operatorId: owner, source: 'feed', bills: own.map(billOf) });
    }
  }
  await book(orders.filter(({ isLate }) => !isLate));
  await book(orders.filter(({ isLate }) => isLate));

  // Corrected to another day, energy and place.
  for (const [index, order] of orders.slice(0, 8).entries()) {
    await book([Object.assign(order, samples[index])]);
    const { items } = await admin.call(listOrders, { orderNo: order.orderNo });
    const { id, conflicts } = await admin.call(getOrder, { id: String(items[0]?.id) });
    await admin.call(acceptConflict, {
      id,
      conflictId: String(conflicts[0]?.id),
      reason: 'Corrected',
    });
  }

  // Paid from a wallet, and then refunded in full or in part.
  const { id: member } = await admin.call(createMember, { name: '会员', phone: '13800000000' });
  await admin.call(
    createRecharge,
    { id: member, amount: '500', payMethod: 1, reference: 'R' },
    newKey(),
  );
  for (const [index, fields] of samples.slice(0, 8).entries()) {
    const endedAt = new Date(fields.endedAt.getTime() + 7 * hourMs);
    const order: Story = {
      ...fields,
      endedAt,
      connectorCode: 'S1-1-1',
      orderNo: `M${index}`,
      owner: ownerOf(index),
      refundFen: index < 4 ? 2600 : 1050,
    };
    const id = await chargeMember(platform, member, order.orderNo, {
      ...billOf(order),
      operatorId: order.owner,
    });
    await admin.call(
      refundOrder,
      { id, amount: formatYuan(order.refundFen), reason: 'Faulty' },
      newKey(),
    );
    orders.push(order);
  }

  for (const owner of owners) {
    await saveStations(platform, {
      operatorId: owner,
      stations: [aStation('LATER', { areaCode: yinzhou })],
    });
  }
  const firstDay = orders.map(({ endedAt }) => dayOf(endedAt)).toSorted()[0] ?? '';

  await fc.assert(
    fc.asyncProperty(
      fc.nat(130),
      fc.nat(61),
      fc.constantFrom(...periods),
      fc.constantFrom('city', 'county', 'operator'),
      async (offset, length, period, by) => {
        const from = addDays(firstDay, offset);
        const to = addDays(from, period === 'hour' ? length % 2 : length);
        const inRange = orders.filter(
          ({ endedAt }) => dayOf(endedAt) >= from && dayOf(endedAt) <= to,
        );
        const keyOf = ({ connectorCode, owner }: Story) =>
          ({ city: cities[connectorCode], county: counties[connectorCode], operator: owner })[by];
        const sumOf = (row: { period?: string; key?: string }) =>
          plainSum(
            inRange
              .filter((order) => !row.period || periodKey(period, order.endedAt) === row.period)
              .filter((order) => !row.key || keyOf(order) === row.key),
          );

        for (const endpoint of [getStats, getAnalysis]) {
          const { totals, trend, groups, items } = await admin.call(endpoint, {
            by,
            period,
            from,
            to,
          });
          expect(totals).toMatchObject(plainSum(inRange));
          for (const rows of [trend, groups, items.filter((item) => item.orders)]) {
            expect(rows).toMatchObject(rows.map(sumOf));
            expect(rows.reduce((count, row) => count + Number(row.orders), 0)).toBe(inRange.length);
          }
        }
        expect(await admin.call(listOrders, { from, to })).toMatchObject({
          total: inRange.length,
          totals: plainSum(inRange),
        });
      },
    ),
    { seed: 2, numRuns: 25 },
  );
});

test("an order counts in Shanghai's period in which it ends", async () => {
  await using platform = await start([
    endingAt('A', at('2020-12-31T23:59:59')),
    endingAt('B', at('2021-01-01T00:00')),
  ]);
  const keys = async (period: (typeof periods)[number]) =>
    (
      await platform.admin.call(getStats, { period, from: '2020-12-31', to: '2021-01-01' })
    ).items.map((item) => item.period);
  expect((await platform.admin.call(getStats, { period: 'year' })).totals.orders).toBe(2);
  expect(await keys('year')).toEqual(['2020', '2021']);
  expect(await keys('week')).toEqual(['2020-W53']);
  expect(await keys('hour')).toEqual(['2020-12-31T23', '2021-01-01T00']);

  // What an hourly or a narrowed figure links to.
  const hour = '2020-12-31T23';
  const station = (await platform.admin.call(listOrders, { hour })).items[0]?.station?.id;
  const listed = async (filters: object) => {
    const { items, totals } = await platform.admin.call(listOrders, filters);
    return [items.map(({ orderNo }) => orderNo).join(), totals?.orders];
  };
  expect(await listed({ hour })).toEqual(['A', 1]);
  expect(await listed({ equipmentType: 1, stationType: 1 })).toEqual(['B,A', 2]);
  expect(await listed({ equipmentType: 1, station })).toEqual(['B,A', 2]);
  expect(await listed({ equipmentType: 2 })).toEqual(['', 0]);
  expect(await platform.admin.attempt(listOrders, { hour: '2021-02-30T08' })).toMatchObject({
    code: 400,
  });
});

test('unknown money is null and counted apart, and a city without orders is still a row', async () => {
  const unpriced = { electricityFen: null, serviceFen: null, totalFen: null };
  await using platform = await start([
    endingAt('A', at('2026-01-05T10:00'), unpriced),
    endingAt('B', at('2026-02-05T10:00')),
  ]);
  const { trend, groups, totals } = await platform.admin.call(getStats, {
    from: '2025-12-01',
    to: '2026-07-31',
  });
  // December is before the first order, and July has not begun.
  expect(trend.map(({ orders }) => orders)).toEqual([null, 1, 1, 0, 0, 0, 0, null]);
  expect(trend.slice(0, 4).map(({ totalAmount }) => totalAmount)).toEqual([
    null,
    null,
    '26.00',
    '0.00',
  ]);
  expect(totals).toMatchObject({ orders: 2, totalAmount: '26.00', ordersWithoutAmount: 1 });
  expect(groups).toHaveLength(11);
  expect(groups[0]).toMatchObject({ key: hangzhou, name: 'Hangzhou' });
});

test('a reversed, oversized or impossible range is refused with its cause', async () => {
  await using platform = await start([]);
  const refusal = (input: object) => platform.admin.attempt(getStats, input);
  expect(await refusal({ from: '2026-02-01', to: '2026-01-01' })).toMatchObject({
    code: 400,
    data: { fields: { to: 'The range ends before it starts' } },
  });
  expect(await refusal({ period: 'hour', from: '2025-01-01', to: '2026-01-01' })).toMatchObject({
    code: 400,
    msg: expect.stringContaining('62 days'),
  });
  expect(await refusal({ from: '2026-02-30', to: '2026-03-01' })).toMatchObject({
    code: 400,
    data: { fields: { from: expect.any(String) } },
  });
});
