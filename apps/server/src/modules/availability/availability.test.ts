import {
  getAvailability,
  getOnlineRate,
  listAvailability,
  listLongOffline,
  listReconciliation,
  listZeroEnergy,
} from '@evcs/contract/availability';
import { connectorStatus } from '@evcs/domain/enums';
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
import { saveStations } from '../asset-changes/save-stations.ts';
import { recordStatuses } from '../assets/states/record-statuses.ts';
import { rebuildSums } from '../checks/rebuild-stats.ts';
import { bookBills } from '../orders/bills/book-bills.ts';
import { measureAvailabilityJob } from './measure.ts';

const { idle, offline, fault } = connectorStatus.code;

test('availability, the connectors that stand idle, and the totals that differ', async () => {
  await using platform = await startPlatform({ now: '2026-06-01T00:00:00+08:00' });
  await platform.addOperator(operatorId);
  const inServiceOn = '2026-01-01';
  await saveStations(platform, {
    operatorId,
    stations: [
      aStation('S1', { inServiceOn }),
      aStation('S2', { inServiceOn, areaCode: yinzhou }),
      aStation('S3', { inServiceOn: '2026-06-01' }),
    ],
  });
  async function report(time: string, station: string, status: number) {
    platform.setNow(at(time));
    await recordStatuses(platform, {
      operatorId,
      statuses: [{ connectorCode: `${station}-1-1`, status }],
    });
  }
  // The operator is heard until 06:00, and again from 22:00 to 01:00.
  await report('2026-06-01T00:00', 'S1', idle);
  await report('2026-06-01T01:00', 'S1', fault);
  await report('2026-06-01T03:00', 'S1', idle);
  await report('2026-06-01T22:00', 'S2', offline);
  await report('2026-06-09T10:00', 'S2', fault);
  await bookBills(platform, { operatorId, source: 'feed', bills: [aBill('A')] });
  await platform.jobs.enqueue(platform.db, measureAvailabilityJob, {});
  await platform.runJobs();
  const admin = await platform.signedIn('admin');

  const day = { from: '2026-06-01', to: '2026-06-01' };
  expect((await admin.call(listAvailability, { ...day, by: 'station' })).items).toMatchObject([
    { name: '示例充电站 S2', availability: 0, downHours: 2 },
    { name: '示例充电站 S1', availability: 0.75, unknownShare: 0.666667, downHours: 2 },
    { name: '示例充电站 S3', availability: null, unknownShare: 1, downHours: null },
  ]);
  const { trend } = await admin.call(getAvailability, { from: '2026-05-31', to: '2026-06-03' });
  expect(trend.map(({ availability }) => availability)).toEqual([null, 0.6, 0.5, null]);

  // A station leaves its past in its old county.
  const byCity = async () =>
    (await admin.call(listAvailability, day)).items.map(({ name, stations, availability }) => [
      name,
      stations,
      availability,
    ]);
  expect(await byCity()).toEqual([
    ['Ningbo', 1, 0],
    ['Hangzhou', 2, 0.75],
  ]);
  await saveStations(platform, { operatorId, stations: [{ code: 'S2', areaCode: xihu }] });
  expect(await byCity()).toEqual([
    ['Ningbo', 1, 0],
    ['Hangzhou', 2, 0.75],
  ]);
  // Measuring again adds nothing twice.
  await platform.jobs.enqueue(platform.db, measureAvailabilityJob, {});
  await platform.runJobs();
  const sinceJune = async (from: string) =>
    (await admin.call(listAvailability, { from, by: 'station' })).items[0];
  expect(await sinceJune('2026-06-01')).toMatchObject({ name: '示例充电站 S2', downHours: 3 });
  expect(await sinceJune('2026-06-02')).toMatchObject({ name: '示例充电站 S2', downHours: 1 });

  expect(await admin.call(getOnlineRate, {})).toEqual({ onlineRate: 1, unknownConnectors: 1 });
  expect((await admin.call(listLongOffline, {})).items).toMatchObject([
    { connectorId: 'S2-1-1', since: '2026-06-01T22:00:00+08:00', days: 7 },
  ]);
  // Eight days of orders are too few to say that a connector delivers nothing.
  expect(await admin.call(listZeroEnergy, {})).toMatchObject({ items: [], unknownConnectors: 3 });

  const stations = await platform.db.selectFrom('stations').select('id').orderBy('code').execute();
  const totals = [20_100, 5000, null];
  await platform.db
    .insertInto('pulledStationTotals')
    .values(
      stations.map(({ id }, index) => ({
        day: day.from,
        stationId: id,
        operatorId,
        energyWh: totals[index],
        pulledAt: platform.now(),
      })),
    )
    .execute();
  expect((await admin.call(listReconciliation, day)).items).toMatchObject([
    {
      stations: 2,
      stationsDiffering: 1,
      pulledKwh: '25.100',
      bookedKwh: '20.000',
      differenceKwh: '-5.100',
    },
  ]);
  expect(
    (await admin.call(listReconciliation, { ...day, by: 'station', result: 'differs' })).items,
  ).toMatchObject([{ station: { name: '示例充电站 S2' }, differenceShare: -1 }]);

  // Once the operator has fallen silent, nothing is known to be down.
  platform.setNow(at('2026-06-09T13:01'));
  const later = await platform.signedIn('government');
  expect((await later.call(listLongOffline, {})).total).toBe(0);
  expect((await later.call(getOnlineRate, {})).onlineRate).toBeNull();
});

test('a range of most of a month lists no station that was measured only on its other days', async () => {
  await using platform = await startPlatform({ now: '2026-07-15T12:00:00+08:00' });
  await platform.addOperator(operatorId);
  await saveStations(platform, {
    operatorId,
    stations: ['S1', 'S2'].map((code) => aStation(code, { inServiceOn: '2026-01-01' })),
  });
  const stations = await platform.db.selectFrom('stations').select('id').orderBy('code').execute();
  const days = ['2026-06-10', '2026-06-30'];
  const seconds = { totalSeconds: 7200, knownSeconds: 7200, upSeconds: 3600 };
  await platform.db
    .insertInto('stationAvailability')
    .values(
      stations.map(({ id }, index) => ({
        stationId: id,
        day: days[index]!,
        cityCode: hangzhou,
        countyCode: xihu,
        ...seconds,
      })),
    )
    .execute();
  await rebuildSums(platform.db, operatorId);
  const admin = await platform.signedIn('admin');
  const range = { from: '2026-06-01', to: '2026-06-28' };
  expect((await admin.call(listAvailability, { ...range, by: 'station' })).items).toMatchObject([
    { name: '示例充电站 S1', availability: 0.5, downHours: 1 },
  ]);
});
