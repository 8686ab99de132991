import { getStationOverview, listStations } from '@evcs/contract/assets';
import {
  countConnectors,
  getConnectorBoard,
  listConnectors,
  listPiles,
  listStatusHistory,
} from '@evcs/contract/equipment';
import { connectorStatus, equipmentStatus } from '@evcs/domain/enums';
import { expect, test, vi } from 'vitest';
import { transact } from '../../../platform/db/transact.ts';
import { aBill, aStation, at, operatorId } from '../../../testing/examples.ts';
import { startPlatform } from '../../../testing/test-platform.ts';
import { saveStations } from '../../asset-changes/save-stations.ts';
import { bookBills } from '../../orders/bills/book-bills.ts';
import { purgeHistoryJob } from './history.ts';
import { recordStatuses } from './record-statuses.ts';

const { idle, charging, reserved, fault, offline } = connectorStatus.code;

async function start() {
  const platform = await startPlatform({ now: '2026-06-15T12:00:00+08:00' });
  await platform.addOperator(operatorId);
  const piles = [{ code: 'P', ratedW: 100_000, connectors: [{ code: 'A' }, { code: 'B' }] }];
  await saveStations(platform, {
    operatorId,
    stations: [aStation('S', { piles, inServiceOn: '2026-06-06' })],
  });
  const admin = await platform.signedIn('admin');
  const connector = async (q: string) => (await admin.call(listConnectors, { q })).items[0];
  return {
    ...platform,
    admin,
    connector,
    send: (...statuses: [string, number, Date?][]) =>
      recordStatuses(platform, {
        operatorId,
        statuses: statuses.map(([connectorCode, status, time]) => ({
          connectorCode,
          status,
          at: time,
        })),
      }),
    async history(q: string) {
      const asset = (await connector(q))?.id ?? '';
      return (await admin.call(listStatusHistory, { of: 'connector', asset, sort: 'at' })).items;
    },
  };
}

test('statuses keep their order, and only a change makes history, until it is too old', async () => {
  await using platform = await start();
  const heard = vi.fn();
  platform.live.on('change', heard);
  expect(await platform.send(['A', idle], ['nowhere', idle], ['A', fault])).toEqual([
    'recorded',
    'unknownConnector',
    'recorded',
  ]);
  await platform.send(['A', charging, at('2026-06-15T12:00')]);
  await vi.waitFor(() => expect(heard).toHaveBeenCalledTimes(2));

  platform.setNow(at('2026-06-15T12:10'));
  await platform.send(['A', charging]);
  platform.setNow(at('2026-06-15T12:11'));
  await platform.send(['A', offline, at('2026-06-15T12:05')]);
  expect(await platform.connector('A')).toMatchObject({
    connectorId: 'A',
    status: charging,
    since: '2026-06-15T12:00:00+08:00',
    seenAt: '2026-06-15T12:10:00+08:00',
  });
  expect(await platform.history('A')).toMatchObject([
    { status: idle, until: '2026-06-15T12:00:00+08:00' },
    { status: fault },
    { status: charging, until: null },
  ]);
  expect(heard).toHaveBeenCalledTimes(2);
  expect((await platform.admin.call(listConnectors, { minutes: 11 })).total).toBe(1);
  expect((await platform.admin.call(listConnectors, { minutes: 12 })).total).toBe(0);

  async function keptOn(day: string) {
    platform.setNow(at(`${day}T03:40`));
    await transact(platform.db, (tx) => platform.jobs.enqueue(tx, purgeHistoryJob, {}));
    await platform.runJobs();
    return platform.db.selectFrom('connectorStateLog').select('status').execute();
  }
  expect(await keptOn('2027-08-04')).toHaveLength(3);
  expect(await keptOn('2027-08-05')).toEqual([]);
});

test("piles, counts and the station follow the connectors, and are unknown in the operator's silence", async () => {
  await using platform = await start();
  const { send } = platform;
  let { admin } = platform;
  const pile = async () => (await admin.call(listPiles, {})).items[0]?.status;
  const station = async () => (await admin.call(listStations, {})).items[0];
  expect(await pile()).toBeNull();
  for (const [a, b, expected] of [
    [offline, offline, 'offGrid'],
    [charging, fault, 'fault'],
    [idle, reserved, 'occupied'],
    [offline, idle, 'idle'],
  ] as const) {
    await send(['A', a], ['B', b]);
    expect(await pile()).toBe(equipmentStatus.code[expected]);
    for (const { value: status } of equipmentStatus.options) {
      const { total } = await admin.call(listPiles, { status });
      expect(total).toBe(Number(status === equipmentStatus.code[expected]));
    }
  }
  expect(await admin.call(countConnectors, {})).toMatchObject({
    idle: 1,
    offline: 1,
    unknown: 0,
    onlineRate: 0.5,
  });
  expect(await station()).toMatchObject({ idleConnectors: 1 });
  expect(await admin.call(getConnectorBoard, { status: idle, page: 9 })).toMatchObject({
    page: 1,
    total: 1,
    items: [{ connectorId: 'B' }],
  });

  platform.setNow(at('2026-06-15T14:59'));
  admin = await platform.signedIn('admin');
  const b = async () => (await admin.call(listConnectors, { q: 'B' })).items[0];
  expect(await b()).toMatchObject({ status: idle });
  platform.setNow(at('2026-06-15T15:00'));
  expect(await b()).toMatchObject({
    status: null,
    since: null,
    seenAt: '2026-06-15T12:00:00+08:00',
  });
  expect(await pile()).toBeNull();
  expect(await station()).toMatchObject({ idleConnectors: null });
  expect(await admin.call(countConnectors, {})).toMatchObject({
    idle: 0,
    unknown: 2,
    onlineRate: null,
  });
  expect((await admin.call(listConnectors, { status: 'unknown' })).total).toBe(2);

  await send(['A', 77]);
  expect((await admin.call(listConnectors, { status: 'unknown' })).items).toMatchObject([
    { status: 77 },
  ]);
  expect(
    await platform.db.selectFrom('statusSpells').selectAll().orderBy('startedAt').execute(),
  ).toMatchObject([{ lastSeenAt: at('2026-06-15T12:00') }, { startedAt: at('2026-06-15T15:00') }]);

  // The records cover the 135 hours since the first order's day began: 270 connector hours and 13,500 kWh of capacity.
  // The order that names only its station counts too.
  const hour = { startedAt: at('2026-06-10T09:00'), endedAt: at('2026-06-10T10:00') };
  const bills = [
    aBill('1', { ...hour, connectorCode: 'A' }),
    aBill('2', { ...hour, connectorCode: null, namedStation: 'S' }),
  ];
  await bookBills(platform, { operatorId, source: 'feed', bills });
  const { recent } = await admin.call(getStationOverview, { id: (await station())?.id ?? '' });
  expect(recent).toMatchObject({
    from: '2026-05-17',
    orders: 2,
    totalAmount: '52.00',
    timeUtilisation: expect.closeTo(2 / 270, 6),
    powerUtilisation: expect.closeTo(40 / 13_500, 6),
    countedShare: 1,
  });
});
