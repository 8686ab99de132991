import { listStations } from '@evcs/contract/assets';
import { listAvailability } from '@evcs/contract/availability';
import { listOrders } from '@evcs/contract/orders';
import { getAnalysis } from '@evcs/contract/stats';
import { expect, test } from 'vitest';
import { aBill, aStation, hangzhou, ningbo, operatorId, xihu } from '../../../testing/examples.ts';
import { startPlatform } from '../../../testing/test-platform.ts';
import { saveStations } from '../../asset-changes/save-stations.ts';
import { measureAvailabilityJob } from '../../availability/measure.ts';
import { bookBills } from '../../orders/bills/book-bills.ts';
import { recordStatuses } from '../states/record-statuses.ts';

const westLake = { lng: 120.13, lat: 30.259 };

test('an old code gives its successor, and any other doubt about a place is a warning', async () => {
  await using platform = await startPlatform();
  await platform.addOperator(operatorId);
  const cases = [
    [{ areaCode: '330103' }, '330105'],
    [{ areaCode: '330204001' }, '330212'],
    [{ areaCode: '330104' }, null, 'unknownPlace'],
    [{ areaCode: '330171' }, null, 'unknownPlace'],
    [{ areaCode: hangzhou }, null, 'unknownPlace'],
    [{ areaCode: hangzhou, position: westLake }, xihu],
    [{ areaCode: '330171', position: westLake }, xihu, 'unknownAreaCode'],
    [{ areaCode: '110101', position: westLake }, xihu, 'unknownAreaCode'],
    [{ areaCode: xihu, position: westLake }, xihu],
    [{ areaCode: '330127', position: westLake }, '330127', 'positionElsewhere'],
    [{ areaCode: xihu, position: { lng: 116.4, lat: 39.9 } }, xihu, 'positionElsewhere'],
    // The lake's east shore is just over the border, and the sea may hold an island that the outlines lack.
    [{ areaCode: xihu, position: { lng: 120.165, lat: 30.25 } }, xihu],
    [{ areaCode: '330922', position: { lng: 123.5, lat: 30.7 } }, '330922'],
  ] as const;
  const stations = cases.map(([fields], index) => aStation(`S${index}`, fields));
  const outcomes = await saveStations(platform, { operatorId, stations });
  expect(
    outcomes.map(({ countyCode, warnings }) => [countyCode, ...warnings.map(({ kind }) => kind)]),
  ).toEqual(cases.map(([, ...expected]) => expected));
});

test("each city's unplaced stations have a row of their own, whose key finds them", async () => {
  await using platform = await startPlatform({ now: '2026-06-01T00:00:00+08:00' });
  await platform.addOperator(operatorId);
  const areaCodes = ['330104', '330171', '330271', xihu, undefined];
  const stations = areaCodes.map((areaCode, index) =>
    aStation(`S${index}`, { areaCode, inServiceOn: '2026-01-01' }),
  );
  await saveStations(platform, { operatorId, stations });
  await recordStatuses(platform, {
    operatorId,
    statuses: [{ connectorCode: 'S0-1-1', status: 1 }],
  });
  platform.setNow('2026-06-02T12:00:00+08:00');
  const bills = stations.map(({ code }) => aBill(`O${code}`, { connectorCode: `${code}-1-1` }));
  await bookBills(platform, { operatorId, source: 'feed', bills });
  await platform.jobs.enqueue(platform.db, measureAvailabilityJob, {});
  await platform.runJobs();

  const admin = await platform.signedIn('admin');
  const question = { from: '2026-06-01', to: '2026-06-01', by: 'county' } as const;
  const expected = [
    [hangzhou, 'Hangzhou (county unknown)', 2],
    [xihu, 'Xihu District', 1],
    [ningbo, 'Ningbo (county unknown)', 1],
    ['unknown', 'Unknown place', 1],
  ].map(String);
  const { groups } = await admin.call(getAnalysis, { ...question, period: 'day' });
  const used = groups.filter(({ orders }) => orders);
  expect(used.map((row) => [row.key, row.name, row.stations].join()).toSorted()).toEqual(expected);
  const { items } = await admin.call(listAvailability, question);
  expect(items.map((row) => [row.id, row.name, row.stations].join()).toSorted()).toEqual(expected);

  const where = { countyCode: hangzhou };
  expect((await admin.call(listStations, where)).total).toBe(2);
  expect((await admin.call(listOrders, where)).total).toBe(2);
  expect(
    (await admin.call(getAnalysis, { ...question, ...where, period: 'day' })).groups,
  ).toMatchObject([{ key: hangzhou, orders: 2 }]);
  const ofXihu = await platform.signedIn('admin', { kind: 'regions', regionCodes: [xihu] });
  expect((await ofXihu.call(listStations, where)).total).toBe(0);
});
