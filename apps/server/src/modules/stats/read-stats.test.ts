import { listOrders } from '@evcs/contract/orders';
import { getStats } from '@evcs/contract/stats';
import { formatKwh } from '@evcs/domain/energy';
import { addDays, dayOf, hourMs, periodKey, periods } from '@evcs/domain/time';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { aBill, aStation, at, hangzhou, operatorId, yinzhou } from '../../testing/examples.ts';
import { startPlatform } from '../../testing/test-platform.ts';
import { bookBills } from '../../workflows/book-bills.ts';
import { saveStations } from '../../workflows/save-stations.ts';
import type { Bill } from '../orders/bill.ts';

async function start(bills: Bill[]) {
  const platform = await startPlatform();
  await platform.addOperator(operatorId);
  await saveStations(platform, {
    operatorId,
    stations: [aStation('S1'), aStation('S2', { areaCode: yinzhou })],
  });
  await bookBills(platform, { operatorId, source: 'feed', bills });
  return { ...platform, admin: await platform.signedIn('admin') };
}

const endingAt = (orderNo: string, endedAt: Date, fields: Partial<Bill> = {}) =>
  aBill(orderNo, { startedAt: new Date(endedAt.getTime() - hourMs), endedAt, ...fields });

test('any range, by any group and period, equals a plain sum of the orders and the list', async () => {
  const samples = await fc.sample(
    fc.record({
      minute: fc.nat(130 * 24 * 60),
      energyWh: fc.nat(60_000),
      connectorCode: fc.constantFrom('S1-1-1', 'S2-1-1', null),
    }),
    { seed: 1, numRuns: 300 },
  );
  const bills = samples.map(({ minute, ...fields }, index) =>
    endingAt(`N${index}`, new Date(at('2023-11-01T00:00').getTime() + minute * 60_000), fields),
  );
  await using platform = await start(bills);

  await fc.assert(
    fc.asyncProperty(
      fc.nat(130),
      fc.nat(61),
      fc.constantFrom(...periods),
      fc.constantFrom('city', 'county', 'operator'),
      async (offset, length, period, by) => {
        const from = addDays('2023-11-01', offset);
        const to = addDays(from, length);
        const inRange = bills.filter(
          ({ endedAt }) => dayOf(endedAt) >= from && dayOf(endedAt) <= to,
        );
        const sum = (some: Bill[]) => ({
          orders: some.length,
          energyKwh: formatKwh(some.reduce((wh, bill) => wh + (bill.energyWh ?? 0), 0)),
        });

        const stats = await platform.admin.call(getStats, { by, period, from, to });
        expect(stats.totals).toMatchObject(sum(inRange));
        expect(stats.trend).toMatchObject(
          stats.trend.map((point) =>
            sum(inRange.filter(({ endedAt }) => periodKey(period, endedAt) === point.period)),
          ),
        );
        expect(stats.groups.reduce((orders, group) => orders + group.orders, 0)).toBe(
          inRange.length,
        );
        expect(await platform.admin.call(listOrders, { from, to })).toMatchObject({
          total: inRange.length,
          totals: stats.totals,
        });
      },
    ),
    { seed: 2, numRuns: 40 },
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
  expect(await keys('year')).toEqual(['2020', '2021']);
  expect(await keys('week')).toEqual(['2020-W53']);
  expect(await keys('hour')).toEqual(['2020-12-31T23', '2021-01-01T00']);
});

test('unknown money is null and counted apart, and a city without orders is still a row', async () => {
  const unpriced = { electricityFen: null, serviceFen: null, totalFen: null };
  await using platform = await start([
    endingAt('A', at('2026-01-05T10:00'), unpriced),
    endingAt('B', at('2026-02-05T10:00')),
  ]);
  const { trend, groups, totals } = await platform.admin.call(getStats, {
    from: '2026-01-01',
    to: '2026-03-31',
  });
  expect(trend.map(({ totalAmount }) => totalAmount)).toEqual([null, '26.00', '0.00']);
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
