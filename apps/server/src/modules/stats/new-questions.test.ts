import { getLoad } from '@evcs/contract/load';
import { getPrices, getPriceSpread } from '@evcs/contract/prices';
import { getMonthlyReport } from '@evcs/contract/reports';
import { getAnalysis, getStats } from '@evcs/contract/stats';
import { bands } from '@evcs/domain/bands';
import { formatKwh } from '@evcs/domain/energy';
import { addDays, dayOf, hourMs, minuteMs, periodKey, periodKeysBetween } from '@evcs/domain/time';
import { sum, sumBy } from 'es-toolkit/math';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isWorkingDay } from '../../platform/calendar.ts';
import {
  aBill,
  aStation,
  at,
  operatorId,
  otherOperatorId,
  yinzhou,
} from '../../testing/examples.ts';
import { startPlatform } from '../../testing/test-platform.ts';
import { saveStations } from '../asset-changes/save-stations.ts';
import { checkBooks } from '../checks/check-books.ts';
import { rebuildStatistics } from '../checks/rebuild-stats.ts';
import type { Bill } from '../orders/bills/bill.ts';
import { bookBills } from '../orders/bills/book-bills.ts';

const hosted = 'MB0000009';
const since = { inServiceOn: '2025-01-01' };

async function start() {
  const platform = await startPlatform();
  const stations = [
    aStation('S1', since),
    aStation('S2', { ...since, areaCode: yinzhou, siteKind: 11, details: { ownerId: hosted } }),
    aStation('S3', since),
  ];
  for (const id of [operatorId, otherOperatorId])
    await platform.addOperator(id, `运营商${id.at(-1)}`);
  await saveStations(platform, { operatorId, stations });
  const rows = await platform.db.selectFrom('stations').select(['id', 'code']).execute();
  const ids = Object.fromEntries(rows.map(({ id, code }) => [code, String(id)]));
  const book = (bills: Bill[], id = operatorId, source: 'feed' | 'file' = 'feed') =>
    bookBills(platform, { operatorId: id, source, bills });
  return { ...platform, ids, book, admin: await platform.signedIn('admin') };
}

const between = (orderNo: string, from: string, to: string, fields: Partial<Bill> = {}) =>
  aBill(orderNo, { connectorCode: 'S1-1-1', startedAt: at(from), endedAt: at(to), ...fields });

const daily = (from: string, to: string, fields: (day: string) => Partial<Bill> = () => ({})) =>
  periodKeysBetween('day', from, to).map((day) =>
    between(day, `${day}T09:00`, `${day}T10:00`, fields(day)),
  );

test('an order is spread over its hours, and counted in the last', async () => {
  await using platform = await start();
  await platform.book([between('A', '2026-06-10T12:30', '2026-06-10T15:30', { energyWh: 60_000 })]);
  const day = { from: '2026-06-10', to: '2026-06-10' };

  for (const filter of [{}, { station: platform.ids.S1 }]) {
    const { items } = await platform.admin.call(getLoad, { ...day, ...filter });
    expect(items.slice(11, 17).map(({ meanKw }) => meanKw)).toEqual([0, 10, 20, 20, 10, 0]);
    const { trend } = await platform.admin.call(getStats, { ...day, ...filter, period: 'hour' });
    expect(
      trend
        .slice(12, 16)
        .map(({ orders, chargingHours, energyKwh }) => [orders, chargingHours, energyKwh]),
    ).toEqual([
      [0, 0.5, '0.000'],
      [0, 1, '0.000'],
      [0, 1, '0.000'],
      [1, 0.5, '60.000'],
    ]);
  }
});

const charge = fc.record({
  minute: fc.nat(130 * 1440),
  minutes: fc.oneof(fc.nat(200), fc.nat(3000)),
  station: fc.constantFrom('S1', 'S2'),
  whPerMinute: fc.option(fc.nat(300), { freq: 8 }),
  electricityFen: fc.option(fc.nat(3000), { freq: 4 }),
  serviceFen: fc.option(fc.nat(2000), { freq: 4 }),
  band: fc.option(fc.constantFrom(...bands)),
});

test('prices, load and rankings are plain sums of the orders, under every filter', async () => {
  await using platform = await start();
  const { admin, ids } = platform;
  const orders = (await fc.sample(charge, { seed: 21, numRuns: 250 })).map(
    ({ minute, minutes, whPerMinute, band, ...given }, index) => {
      const startedAt = new Date(at('2026-01-20T00:00').getTime() + minute * minuteMs);
      const energyWh = whPerMinute === null ? null : whPerMinute * minutes;
      const { electricityFen, serviceFen, station } = given;
      const bill = aBill(`A${index}`, {
        connectorCode: `${station}-1-1`,
        startedAt,
        endedAt: new Date(startedAt.getTime() + minutes * minuteMs),
        energyWh,
        electricityFen,
        serviceFen,
        totalFen:
          electricityFen === null || serviceFen === null ? null : electricityFen + serviceFen,
        bands:
          band && energyWh ? { cusp: 0, peak: 0, flat: 0, valley: 0, [band]: energyWh } : undefined,
      });
      return { ...bill, station, minutes, whPerMinute, band: bill.bands && band };
    },
  );
  const outcomes = await platform.book(
    orders.map(({ station: _s, minutes: _m, whPerMinute: _w, band: _b, ...bill }) => bill),
  );
  expect(new Set(outcomes.map(({ result }) => result))).toEqual(new Set(['booked']));

  type Order = (typeof orders)[number];
  const priceOf = (some: Order[], money: 'electricityFen' | 'serviceFen' | 'totalFen') => {
    const stating = some.filter((order) => order[money] !== null && order.energyWh !== null);
    const wh = sumBy(stating, ({ energyWh }) => energyWh ?? 0);
    return wh > 0
      ? (
          Math.round((sumBy(stating, (order) => order[money] ?? 0) * 100_000) / wh) / 10_000
        ).toFixed(4)
      : null;
  };
  const pricesOf = (some: Order[]) => ({
    orders: some.length,
    electricityPrice: priceOf(some, 'electricityFen'),
    servicePrice: priceOf(some, 'serviceFen'),
    totalPrice: priceOf(some, 'totalFen'),
  });
  const filters: [object, (order: Order) => boolean][] = [
    [{}, () => true],
    [{ station: ids.S1 }, ({ station }) => station === 'S1'],
    [{ owner: hosted }, ({ station }) => station === 'S2'],
    [{ owner: operatorId }, ({ station }) => station === 'S1'],
    [{ countyCode: yinzhou }, ({ station }) => station === 'S2'],
    [{ station: ids.S2, siteKind: 11 }, ({ station }) => station === 'S2'],
  ];
  const ranges = (
    await fc.sample(fc.tuple(fc.nat(40), fc.integer({ min: 20, max: 90 })), { seed: 3, numRuns: 6 })
  ).map(([skip, days]) => ({
    from: addDays('2026-01-25', skip),
    to: addDays('2026-01-25', skip + days),
  }));

  for (const [index, [filter, matches]] of filters.entries()) {
    const range = ranges[index] ?? { from: '', to: '' };
    const question = { ...filter, ...range };
    const isInRange = (time: Date) => dayOf(time) >= range.from && dayOf(time) <= range.to;
    const ended = orders.filter((order) => matches(order) && isInRange(order.endedAt));

    const prices = await admin.call(getPrices, { ...question, by: 'station', sort: 'totalPrice' });
    expect(prices.totals).toMatchObject(pricesOf(ended));
    expect(prices.items).toMatchObject(
      [...Map.groupBy(ended, ({ station }) => station)]
        .map(([code, some]) => ({ key: ids[code], ...pricesOf(some) }))
        .toSorted((a, b) => Number(a.totalPrice) - Number(b.totalPrice)),
    );
    for (const { key, ...figures } of prices.bands)
      expect(figures).toMatchObject(pricesOf(ended.filter(({ band }) => band === key)));
    const whIn = (isIn: (order: Order) => unknown) =>
      sumBy(ended.filter(isIn), ({ energyWh }) => energyWh ?? 0);
    expect(prices.totals.valleyShare).toBeCloseTo(
      whIn(({ band }) => band === 'valley') / whIn(({ band }) => band),
      5,
    );

    const { items } = await admin.call(getStats, { ...question, by: 'owner', period: 'quarter' });
    const quarters = Map.groupBy(
      ended,
      (order) =>
        `${periodKey('quarter', order.endedAt)} ${order.station === 'S2' ? hosted : operatorId}`,
    );
    expect(
      Object.fromEntries(items.map((item) => [`${item.period} ${item.key}`, item.orders])),
    ).toEqual(Object.fromEntries([...quarters].map(([key, some]) => [key, some.length])));

    const wh = {
      working: Array.from({ length: 24 }, () => 0),
      other: Array.from({ length: 24 }, () => 0),
    };
    for (const { startedAt, minutes, whPerMinute } of orders.filter(matches)) {
      for (let minute = 0; minute < minutes; minute++) {
        const time = new Date(startedAt.getTime() + minute * minuteMs);
        const [kind, hour] = [
          isWorkingDay(dayOf(time)) ? wh.working : wh.other,
          Math.floor(time.getTime() / hourMs + 8) % 24,
        ];
        if (isInRange(time)) kind[hour] = (kind[hour] ?? 0) + (whPerMinute ?? 0);
      }
    }
    const load = await admin.call(getLoad, question);
    expect(load.items.map(({ workingDays }) => workingDays.energyKwh)).toEqual(
      wh.working.map(formatKwh),
    );
    expect(load.items.map(({ otherDays }) => otherDays.energyKwh)).toEqual(wh.other.map(formatKwh));
    expect(sumBy(load.days, ({ energyKwh }) => Math.round(Number(energyKwh) * 1000))).toBe(
      sum([...wh.working, ...wh.other]),
    );
  }

  expect(await checkBooks(platform)).toEqual([]);
  await platform.db.updateTable('bandUsage').set({ energyWh: 1 }).execute();
  await platform.db
    .updateTable('loadUsage')
    .set({ wh9: 1 })
    .where('grain', '=', 'profile')
    .execute();
  expect((await checkBooks(platform)).join()).toMatch(/bandUsage.*loadUsage.*profile/s);
  await rebuildStatistics(platform.db, {});
  expect(await checkBooks(platform)).toEqual([]);
});

test('the spread of prices is over stations that sold enough, and names the one far from the rest', async () => {
  await using platform = await start();
  const sold = {
    S1: [100, 100],
    S2: [100, 110],
    S3: [100, 120],
    S4: [100, 130],
    S5: [100, 300],
    S6: [99, 900],
  };
  await saveStations(platform, {
    operatorId,
    stations: ['S4', 'S5', 'S6'].map((code) => aStation(code, since)),
  });
  await platform.book(
    Object.entries(sold).map(([code, [kwh = 0, yuan = 0]]) =>
      between(code, '2026-02-10T09:00', '2026-02-10T12:00', {
        connectorCode: `${code}-1-1`,
        energyWh: kwh * 1000,
        electricityFen: yuan * 100,
        serviceFen: 0,
        totalFen: yuan * 100,
      }),
    ),
  );
  expect(
    await platform.admin.call(getPriceSpread, { from: '2026-02-01', to: '2026-02-28' }),
  ).toMatchObject({
    spread: {
      stations: 5,
      lowest: '1.0000',
      lowerQuartile: '1.1000',
      median: '1.2000',
      upperQuartile: '1.3000',
      highest: '3.0000',
    },
    outliers: [{ totalPrice: '3.0000', onMedian: 1.5 }],
  });
});

test('stations are ranked from either end and paged, the unused ones too', async () => {
  await using platform = await start();
  await platform.book([
    ...daily('2026-04-01', '2026-05-31'),
    ...daily('2026-04-01', '2026-05-31', (day) => ({
      orderNo: `B${day}`,
      connectorCode: 'S2-1-1',
      energyWh: day < '2026-05' ? 1000 : 5000,
    })),
  ]);
  const ranked = async (query: object) => {
    const { groups, total, totals } = await platform.admin.call(getAnalysis, {
      by: 'station',
      from: '2026-05-01',
      to: '2026-05-31',
      ...query,
    });
    expect([total, totals.orders]).toEqual([3, 62]);
    return groups.map(({ key }) =>
      Object.keys(platform.ids).find((code) => platform.ids[code] === key),
    );
  };
  expect(await ranked({})).toEqual(['S1', 'S2', 'S3']);
  expect(await ranked({ sort: 'powerUtilisation', pageSize: 2 })).toEqual(['S3', 'S2']);
  expect(await ranked({ sort: 'energyKwh', pageSize: 2, page: 2 })).toEqual(['S1']);
  expect(await ranked({ sort: '-onPrevious.energyKwh' })).toEqual(['S2', 'S1', 'S3']);
  expect(await ranked({ sort: 'onPrevious.energyKwh' })).toEqual(['S1', 'S2', 'S3']);
});

test('what the records do not cover is unknown, for each operator by its own days', async () => {
  await using platform = await start();
  const { admin } = platform;
  await saveStations(platform, {
    operatorId: otherOperatorId,
    stations: [
      aStation('S1', since),
      { code: 'BARE', ...since },
      { code: 'TOLD', declaredPiles: 4, ...since },
    ],
  });
  await platform.book(daily('2026-05-20', '2026-06-14'), operatorId, 'file');
  const ask = (from: string, to: string, more = {}) =>
    admin.call(getAnalysis, { from, to, by: 'operator', ...more });

  const april = await ask('2026-04-01', '2026-04-30');
  expect(april.totals).toMatchObject({
    isCovered: false,
    energyKwh: null,
    totalAmount: null,
    timeUtilisation: null,
  });
  expect((await admin.call(getMonthlyReport, { month: '2026-04' })).summary.join('')).toMatch(
    /no order data/,
  );

  const may = await ask('2026-05-01', '2026-05-31');
  const [own, silent] = may.groups;
  expect(silent).toMatchObject({
    key: otherOperatorId,
    isCovered: false,
    energyKwh: null,
    timeUtilisation: null,
  });
  expect(may.totals.timeUtilisation).toBeCloseTo(1 / 24 / (own?.connectors ?? 0), 5);
  expect(may.totals).toMatchObject({ stationsWithoutPiles: 1, pilesWithoutPower: 4 });

  const today = await ask('2026-06-15', '2026-06-15');
  expect(today.totals).toMatchObject({
    energyKwh: null,
    dataUpTo: '2026-06-14',
    onPrevious: { energyKwh: null },
  });
  expect(today.lateOperators).toMatchObject([{ key: operatorId, dataUpTo: '2026-06-14' }]);
});

test('a range has one base whatever the period, and a newcomer is left out of the like-for-like change', async () => {
  await using platform = await start();
  const { admin } = platform;
  await platform.book(
    daily('2026-03-01', '2026-06-14', (day) => ({ energyWh: day < '2026-05' ? 31_000 : 33_000 })),
  );
  await platform.book(
    daily('2026-05-10', '2026-06-14', () => ({ energyWh: 50_000 })),
    otherOperatorId,
  );

  for (const period of ['hour', 'day', 'week', 'month', 'quarter', 'year'] as const) {
    const week = await admin.call(getAnalysis, { from: '2026-05-01', to: '2026-05-07', period });
    expect(week.totals.onPrevious).toMatchObject({
      energyKwh: 0.064_516,
      base: { from: '2026-04-24', to: '2026-04-30' },
    });
  }
  const june = await admin.call(getAnalysis, {
    from: '2026-06-01',
    to: '2026-06-30',
    period: 'day',
  });
  expect(june.totals.onPrevious.base).toEqual({
    from: '2026-05-01',
    to: '2026-05-15',
    until: '2026-05-15T12:00:00+08:00',
  });

  const report = await admin.call(getMonthlyReport, { month: '2026-05' });
  expect(report.likeForLike.onPrevious).toMatchObject({
    energyKwh: 0.1,
    joined: [{ key: otherOperatorId }],
    fellSilent: [],
  });
  expect(report.summary.join(' ')).toMatch(
    /运营商2 joined, and like for like, energy is up 10\.0%/,
  );
});
