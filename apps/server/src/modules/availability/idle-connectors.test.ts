import { listAvailability, listLongOffline, listZeroEnergy } from '@evcs/contract/availability';
import { connectorStatus, stationStatus } from '@evcs/domain/enums';
import { expect, test } from 'vitest';
import { aBill, aStation, at, operatorId, otherOperatorId } from '../../testing/examples.ts';
import { startPlatform } from '../../testing/test-platform.ts';
import { saveStations } from '../asset-changes/save-stations.ts';
import { recordStatuses } from '../assets/states/record-statuses.ts';
import { bookBills } from '../orders/bills/book-bills.ts';
import { measureAvailabilityJob } from './measure.ts';

const since2020 = (code: string, fields = {}) =>
  aStation(code, { inServiceOn: '2020-01-01', ...fields });
const billOn = (day: string, station: string, fields = {}) =>
  aBill(`${station}-${day}`, {
    connectorCode: `${station}-1-1`,
    startedAt: at(`${day}T09:00`),
    endedAt: at(`${day}T10:00`),
    ...fields,
  });

test('the long-offline list and availability leave out what is not in service, and mark what still charges', async () => {
  await using platform = await startPlatform({ now: '2026-06-05T12:00:00+08:00' });
  await platform.addOperator(operatorId);
  const stations = [
    since2020('charging'),
    since2020('dead'),
    since2020('closed', { status: stationStatus.code.closed }),
    since2020('unbuilt', { status: stationStatus.code.underConstruction }),
  ];
  await saveStations(platform, { operatorId, stations });
  const statuses = stations.map(({ code }) => ({
    connectorCode: `${code}-1-1`,
    status: connectorStatus.code.offline,
  }));
  await recordStatuses(platform, { operatorId, statuses });
  platform.setNow(at('2026-06-15T12:00'));
  await recordStatuses(platform, { operatorId, statuses });
  const bills = [
    billOn('2026-06-14', 'charging', { energyWh: 30_000 }),
    billOn('2026-01-01', 'dead'),
  ];
  await bookBills(platform, { operatorId, source: 'feed', bills });
  await platform.jobs.enqueue(platform.db, measureAvailabilityJob, {});
  await platform.runJobs();

  const official = await platform.signedIn('government');
  expect((await official.call(listLongOffline, {})).items).toMatchObject([
    { connectorId: 'charging-1-1', days: 10, stillCharging: true },
    { connectorId: 'dead-1-1', days: 10, stillCharging: false },
  ]);
  expect((await official.call(listZeroEnergy, {})).items).toMatchObject([
    { connectorId: 'dead-1-1' },
  ]);
  const { items } = await official.call(listAvailability, {
    from: '2026-06-01',
    to: '2026-06-14',
    by: 'station',
  });
  expect(items.map(({ name }) => name).toSorted()).toEqual([
    '示例充电站 charging',
    '示例充电站 dead',
  ]);
});

test("zero energy is counted from when the operator's records begin, and is unknown without any", async () => {
  await using platform = await startPlatform({ now: '2026-12-30T12:00:00+08:00' });
  for (const id of [operatorId, otherOperatorId]) await platform.addOperator(id);
  const stations = ['busy', 'never', 'pile', 'station', 'zero'].map((code) => since2020(code));
  await saveStations(platform, { operatorId, stations });
  await saveStations(platform, { operatorId: otherOperatorId, stations: [since2020('silent')] });
  const bills = [
    billOn('2026-10-01', 'busy'),
    billOn('2026-12-29', 'busy'),
    billOn('2026-12-29', 'zero', { energyWh: 0 }),
    billOn('2026-12-29', 'pile', { connectorCode: null, pileCode: 'pile-1' }),
    billOn('2026-12-29', 'station', { connectorCode: null, namedStation: 'station' }),
  ];
  await bookBills(platform, { operatorId, source: 'feed', bills });

  const official = await platform.signedIn('government');
  expect(await official.call(listZeroEnergy, {})).toMatchObject({
    items: [
      { connectorId: 'never-1-1', days: 90 },
      { connectorId: 'zero-1-1', days: 90 },
    ],
    unknownConnectors: 1,
  });
});
