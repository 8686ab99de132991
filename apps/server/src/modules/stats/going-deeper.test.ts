import { listStations } from '@evcs/contract/assets';
import {
  getAvailability,
  listAvailability,
  listLongOffline,
  listZeroEnergy,
} from '@evcs/contract/availability';
import { listOperators } from '@evcs/contract/operators';
import { listOrders } from '@evcs/contract/orders';
import { getAnalysis, statsGroupings } from '@evcs/contract/stats';
import { connectorStatus, equipmentType, stationStatus } from '@evcs/domain/enums';
import { periodKeysBetween } from '@evcs/domain/time';
import { pick } from 'es-toolkit';
import { expect, test } from 'vitest';
import {
  aBill,
  aStation,
  at,
  hangzhou,
  operatorId,
  otherOperatorId,
  yinzhou,
} from '../../testing/examples.ts';
import { startPlatform } from '../../testing/test-platform.ts';
import { saveStations } from '../asset-changes/save-stations.ts';
import { recordStatuses } from '../assets/states/record-statuses.ts';
import { measureAvailabilityJob } from '../availability/measure.ts';
import { bookBills } from '../orders/bills/book-bills.ts';

const since = { inServiceOn: '2026-01-01' };
const billOn = (day: string, station: string) =>
  aBill(`${station}-${day}`, {
    connectorCode: `${station}-1-1`,
    startedAt: at(`${day}T09:00`),
    endedAt: at(`${day}T10:00`),
  });

test("every group's orders and stations are the totals of the lists that it opens, for a month gone by", async () => {
  await using platform = await startPlatform({ now: '2026-11-01T12:00:00+08:00' });
  await platform.addOperator(operatorId);
  await platform.addOperator(otherOperatorId);
  const hosted = { ...since, siteKind: 11, details: { ownerId: 'MB0000009' } };
  await saveStations(platform, {
    operatorId,
    stations: [aStation('moves', since), aStation('closes', hosted), aStation('stays', since)],
  });
  platform.setNow(at('2026-12-10T12:00'));
  const closed = stationStatus.code.closed;
  await saveStations(platform, {
    operatorId,
    stations: [
      aStation('moves', { ...since, areaCode: yinzhou, address: '新址' }),
      aStation('closes', { ...hosted, status: closed }),
      aStation('opens', { inServiceOn: '2026-12-05' }),
    ],
  });
  const bills = [
    billOn('2026-11-10', 'moves'),
    billOn('2026-11-30', 'closes'),
    billOn('2026-12-09', 'opens'),
  ];
  await bookBills(platform, { operatorId, source: 'feed', bills });

  const admin = await platform.signedIn('admin');
  const november = { from: '2026-11-01', to: '2026-11-30' };
  const filterOf = { city: 'cityCode', county: 'countyCode', operator: 'operatorId' };
  const built = ['stations', 'piles', 'connectors', 'ratedKw'] as const;
  expect((await admin.call(getAnalysis, november)).totals.stations).toBe(3);
  for (const narrowed of [{}, { equipmentType: equipmentType.code.dc }]) {
    for (const by of statsGroupings) {
      const { groups } = await admin.call(getAnalysis, { ...november, ...narrowed, by });
      for (const group of groups.filter(({ key, stations }) => key !== 'unknown' && stations > 0)) {
        const filter = { ...narrowed, [Reflect.get(filterOf, by) ?? by]: group.key };
        const orders = await admin.call(listOrders, { ...november, ...filter });
        expect(orders.totals, by).toMatchObject(
          pick(group, ['orders', 'energyKwh', 'totalAmount']),
        );
        if (by === 'station') continue;
        const { stationType: type, ...rest }: Record<string, string | number | undefined> = filter;
        const stations = await admin.call(listStations, {
          ...rest,
          type,
          inServiceAt: november.to,
        });
        expect(stations.totals, by).toMatchObject(pick(group, built));
        expect(stations.total, by).toBe(group.stations);
      }
    }
  }

  const official = await platform.signedIn('government', {
    kind: 'regions',
    regionCodes: [hangzhou],
  });
  const then = await official.call(listStations, { inServiceAt: november.to, q: 'moves' });
  expect(then.items).toMatchObject([{ cityCode: hangzhou, address: null }]);

  // The second operator has never sent an order, so nothing is known of its yesterday.
  const { items } = await admin.call(listOperators, {});
  expect(items.map(({ yesterdayKwh }) => yesterdayKwh === null)).toEqual([false, true]);
});

test("idle connectors are listed as they stood at a range's end, and a station has its own availability", async () => {
  await using platform = await startPlatform({ now: '2026-11-20T00:00:00+08:00' });
  await platform.addOperator(operatorId);
  await saveStations(platform, {
    operatorId,
    stations: [aStation('mended', since), aStation('fails', since)],
  });
  const { idle, offline } = connectorStatus.code;
  for (const day of periodKeysBetween('day', '2026-11-20', '2026-12-12')) {
    platform.setNow(at(`${day}T00:00`));
    const [mended, fails] = day < '2026-12-02' ? [offline, idle] : [idle, offline];
    await recordStatuses(platform, {
      operatorId,
      statuses: [
        { connectorCode: 'mended-1-1', status: mended },
        { connectorCode: 'fails-1-1', status: fails },
      ],
    });
  }
  const bills = [
    billOn('2026-10-01', 'mended'),
    billOn('2026-11-05', 'fails'),
    billOn('2026-12-05', 'mended'),
  ];
  await bookBills(platform, { operatorId, source: 'feed', bills });
  await platform.jobs.enqueue(platform.db, measureAvailabilityJob, {});
  await platform.runJobs();

  const official = await platform.signedIn('government');
  const to = '2026-11-30';
  expect((await official.call(listLongOffline, { to })).items).toMatchObject([
    { connectorId: 'mended-1-1', days: 11, status: offline },
  ]);
  expect((await official.call(listLongOffline, {})).items).toMatchObject([
    { connectorId: 'fails-1-1', days: 10 },
  ]);
  expect((await official.call(listZeroEnergy, { to })).items).toMatchObject([
    { connectorId: 'mended-1-1', days: 60 },
  ]);
  expect((await official.call(listZeroEnergy, {})).items).toMatchObject([
    { connectorId: 'fails-1-1' },
  ]);

  const range = { from: '2026-11-25', to: '2026-12-04' };
  const { items } = await official.call(listAvailability, { ...range, by: 'station' });
  expect(items.map(({ availability }) => availability)).toEqual([0.3, 0.7]);
  for (const { id, availability } of items) {
    expect(
      (await official.call(getAvailability, { ...range, station: id })).totals.availability,
    ).toBe(availability);
  }
});
