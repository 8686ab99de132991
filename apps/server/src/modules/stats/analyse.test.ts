import { getMonthlyReport } from '@evcs/contract/reports';
import { getAnalysis } from '@evcs/contract/stats';
import { equipmentType, siteKind } from '@evcs/domain/enums';
import { hourMs } from '@evcs/domain/time';
import { expect, test } from 'vitest';
import {
  aBill,
  aStation,
  at,
  hangzhou,
  operatorId,
  xihu,
  yinzhou,
} from '../../testing/examples.ts';
import { startPlatform } from '../../testing/test-platform.ts';
import { transact } from '../../platform/db/transact.ts';
import { followChanges } from '../asset-changes/follow-changes.ts';
import { saveStations } from '../asset-changes/save-stations.ts';
import type { Bill } from '../orders/bills/bill.ts';
import { bookBills } from '../orders/bills/book-bills.ts';

const ending = (time: string, kwh: number, fields: Partial<Bill> = {}) =>
  aBill(time, {
    startedAt: new Date(at(time).getTime() - hourMs),
    endedAt: at(time),
    energyWh: kwh * 1000,
    ...fields,
  });

test('what was built, its utilisation and both changes, period by period', async () => {
  await using platform = await startPlatform({ now: '2026-06-15T12:30:00+08:00' });
  await platform.addOperator(operatorId);
  await saveStations(platform, {
    operatorId,
    stations: [
      aStation('S1', { inServiceOn: '2025-01-01' }),
      aStation('S2', { inServiceOn: '2026-04-21', siteKind: siteKind.code.motorway }),
      aStation('S3', {
        inServiceOn: '2026-05-31',
        areaCode: yinzhou,
        piles: [],
        declaredPiles: 5,
        declaredAcPiles: 3,
      }),
    ],
  });
  await transact(platform.db, async (tx) => {
    const { id } = await tx
      .updateTable('stations')
      .set({ removedOn: '2026-05-11' })
      .where('code', '=', 'S2')
      .returning('id')
      .executeTakeFirstOrThrow();
    await followChanges(tx, { operatorId, source: 'manual', now: at('2026-05-11T12:00') }, [id]);
  });
  await bookBills(platform, {
    operatorId,
    source: 'feed',
    bills: [
      ending('2025-04-01T10:00', 10),
      ending('2026-04-10T10:00', 48),
      ending('2026-04-11T10:00', 12, { connectorCode: null }),
      ending('2026-05-15T11:59', 20),
      ending('2026-05-15T12:00', 50),
      ending('2026-06-02T10:00', 30),
    ],
  });
  const admin = await platform.signedIn('admin');
  const range = { from: '2026-03-01', to: '2026-07-31' };

  const { trend, items, groups, totals } = await admin.call(getAnalysis, range);
  const [march, april, may, june, july] = trend;
  expect(
    trend.map(({ stations, piles, connectors, ratedKw }) => [stations, piles, connectors, ratedKw]),
  ).toEqual([
    [1, 1, 1, 60],
    [2, 2, 2, 120],
    [2, 6, 1, 60],
    [2, 6, 1, 60],
    [2, 6, 1, 60],
  ]);
  expect(march).toMatchObject({ timeUtilisation: 0, countedShare: null, averageKw: null });
  // 30 days of one connector and 10 of another. The order on no connector is left out.
  expect(april).toMatchObject({
    timeUtilisation: expect.closeTo(1 / (40 * 24), 5),
    powerUtilisation: expect.closeTo(48 / (40 * 24 * 60), 5),
    countedShare: 0.5,
    averageKw: 30,
    addedStations: 1,
    onPrevious: { energyKwh: null, stations: 1 },
    onYearBefore: { energyKwh: 5, orders: 1 },
  });
  expect(may).toMatchObject({ declaredPiles: 5, addedPiles: 5 });
  // The running month is set against May up to noon on the 15th.
  expect(june?.onPrevious.energyKwh).toBe(0.5);
  expect(july).toMatchObject({
    orders: null,
    stations: 2,
    timeUtilisation: null,
    onPrevious: { orders: null },
  });
  // March 2025 lies before the first order.
  expect(totals).toMatchObject({ orders: 5, onYearBefore: { orders: null } });
  expect(items).toHaveLength(12 * 5);
  expect(groups.find(({ name }) => name === 'Ningbo')).toMatchObject({
    piles: 5,
    connectors: null,
    ratedKw: null,
    timeUtilisation: null,
  });
  expect(groups.find(({ key }) => key === 'unknown')).toMatchObject({
    orders: 1,
    timeUtilisation: null,
  });

  const early = await admin.call(getAnalysis, { from: '2025-03-01', to: '2026-06-15' });
  expect(early.trend[0]).toMatchObject({ orders: null, energyKwh: null, stations: 1 });
  // Sixteen months would be set against four of their own.
  expect(early.totals.onYearBefore).toMatchObject({ orders: null, stations: null });

  const counties = await admin.call(getAnalysis, { ...range, by: 'county', cityCode: hangzhou });
  expect(counties.groups).toHaveLength(13);
  expect(counties.groups.filter(({ stations }) => stations > 0).map(({ key }) => key)).toEqual([
    xihu,
  ]);

  const narrowed = async (filters: object) =>
    (await admin.call(getAnalysis, { ...range, ...filters })).totals;
  expect(await narrowed({ equipmentType: equipmentType.code.ac })).toMatchObject({
    stations: 1,
    piles: 3,
    orders: 0,
  });
  expect(await narrowed({ equipmentType: equipmentType.code.dc })).toMatchObject({
    stations: 1,
    piles: 1,
    orders: 4,
  });
  expect(await narrowed({ siteKind: siteKind.code.motorway })).toMatchObject({
    stations: 0,
    addedStations: 1,
  });
  expect(await narrowed({ from: '2026-07-01' })).toMatchObject({
    stations: 2,
    piles: 6,
    addedStations: 0,
    timeUtilisation: null,
  });

  // Three AC piles out of two would leave minus one of no stated kind.
  await saveStations(platform, { operatorId, stations: [{ code: 'S3', declaredPiles: 2 }] });
  const { parts } = await admin.call(getMonthlyReport, { month: '2026-06' });
  expect(Object.fromEntries(parts.equipmentType.map(({ key, piles }) => [key, piles]))).toEqual({
    [equipmentType.code.dc]: 1,
    [equipmentType.code.ac]: 0,
    unknown: 2,
  });

  expect(
    await admin.attempt(getAnalysis, {
      by: 'county',
      period: 'day',
      from: '2025-01-01',
      to: '2025-12-31',
    }),
  ).toMatchObject({ code: 400, msg: expect.stringContaining('the limit is 20000') });

  const app = await platform.server('operations');
  const { body } = await app.inject({
    url: '/api/stats/export?from=2026-04-01&to=2026-04-30&rows=trend',
    headers: { token: admin.token },
  });
  expect(body.split('\r\n').slice(1, 3)).toEqual([
    expect.stringContaining(',2,60.000,,500.00%,'),
    expect.stringMatching(/^合计,2,60.000,/),
  ]);
});

test('power utilisation leaves out the energy of a connector of no stated power, until it has one', async () => {
  await using platform = await startPlatform();
  await platform.addOperator(operatorId);
  const inServiceOn = '2026-01-01';
  const save = (ratedW?: number) =>
    saveStations(platform, {
      operatorId,
      stations: [
        aStation('S1', { inServiceOn }),
        aStation('S2', {
          inServiceOn,
          areaCode: yinzhou,
          piles: [{ code: 'P', connectors: [{ code: 'C', ratedW }] }],
        }),
      ],
    });
  await save();
  const bills = [
    ending('2026-06-01T10:00', 36),
    ending('2026-06-01T11:00', 12, { connectorCode: 'C' }),
  ];
  await bookBills(platform, { operatorId, source: 'feed', bills });
  const admin = await platform.signedIn('admin');
  const read = () => admin.call(getAnalysis, { from: '2026-06-01', to: '2026-06-01' });

  const { totals, groups } = await read();
  expect(totals).toMatchObject({
    powerUtilisation: 36 / (60 * 24),
    countedShare: 1,
    ratedShare: 0.5,
  });
  expect(groups[1]).toMatchObject({ name: 'Ningbo', powerUtilisation: null, ratedShare: 0 });
  await save(40_000);
  expect((await read()).totals).toMatchObject({ powerUtilisation: 48 / (100 * 24), ratedShare: 1 });
});
