import { getFeedDays, getWorkbench, listFeeds, listFeedStations } from '@evcs/contract/workbench';
import { expect, test } from 'vitest';
import { aBill, aStation, at, ningbo, operatorId, yinzhou } from '../../testing/examples.ts';
import { startPlatform } from '../../testing/test-platform.ts';
import { saveStations } from '../asset-changes/save-stations.ts';
import { countMessages } from '../messages/count-messages.ts';
import { advanceOrders } from '../orders/index.ts';
import { bookBills } from '../orders/bills/book-bills.ts';

const billsOf = (station: string, count: number, ended: string) =>
  Array.from({ length: count }, (_, index) =>
    aBill(`${station} ${ended} ${index}`, {
      connectorCode: `${station}-1-1`,
      startedAt: at(`${ended.slice(0, 10)}T00:00`),
      endedAt: at(ended),
    }),
  );

test('today is compared with as much of the day a week ago, within the scope', async () => {
  await using platform = await startPlatform({ now: '2026-06-15T12:30:00+08:00' });
  await platform.addOperator(operatorId);
  const stations = ['LOST', 'DROPPED', 'EVENINGS'].map((code) => aStation(code));
  stations.push(aStation('WELL', { areaCode: yinzhou }));
  await saveStations(platform, { operatorId, stations });
  const book = (bills: ReturnType<typeof billsOf>) =>
    bookBills(platform, { operatorId, source: 'feed', bills });
  await book([
    ...billsOf('LOST', 12, '2026-06-08T12:15'),
    ...billsOf('DROPPED', 25, '2026-06-08T09:00'),
    ...billsOf('EVENINGS', 5, '2026-06-08T12:45'),
    ...billsOf('WELL', 3, '2026-06-08T11:59'),
    ...billsOf('DROPPED', 4, '2026-06-15T09:00'),
    ...billsOf('WELL', 4, '2026-06-15T09:00'),
    aBill('held', { connectorCode: 'LOST-1-1', energyWh: -1 }),
  ]);
  await book(billsOf('WELL', 1, '2026-06-15T09:00').map((bill) => ({ ...bill, totalFen: 1 })));
  const message = { operatorId, at: platform.now(), direction: 'inbound', durationMs: 1 } as const;
  await countMessages(platform.db, [
    { ...message, name: 'notification_charge_order_info', result: 'held', booked: 8, held: 1 },
    { ...message, name: 'notification_stationStatus', result: 'refused' },
  ]);

  await platform.db
    .updateTable('operators')
    .set({ baseUrl: 'https://example.com', urlsApproved: false, liveRequestedAt: platform.now() })
    .execute();

  const staff = await platform.signedIn('operations');
  expect(await staff.call(getWorkbench, {})).toMatchObject({
    toDo: { alarms: 0, ordersInError: 1, conflicts: 1, applications: 0, recharges: null },
    usage: { orders: 8 },
    onlineRate: null,
  });
  expect((await staff.call(getWorkbench, {})).toDo).toMatchObject({ urls: 1, liveRequests: 1 });
  const figures = { received: 2, refused: 1, held: 1, booked: 8, orders: 8, weekAgo: 40 };
  expect((await staff.call(listFeeds, {})).items).toMatchObject([
    { ...figures, change: -0.8, lostStations: 1, lastBillAt: '2026-06-15T12:30:00+08:00' },
  ]);
  const { days } = await staff.call(getFeedDays, { operatorId });
  expect([days[0], days[7]]).toMatchObject([figures, { orders: 45, change: null }]);
  expect((await staff.call(listFeedStations, { operatorId })).items).toMatchObject([
    { stationId: 'LOST', health: 'lost', lastOrderAt: '2026-06-08T12:15:00+08:00' },
    { stationId: 'DROPPED', health: 'dropped', orders: 4, weekAgo: 25 },
    { stationId: 'EVENINGS', health: 'normal', weekAgo: 0 },
    { stationId: 'WELL', health: 'normal' },
  ]);
  expect((await staff.attempt(listFeeds, { day: '2026-06-16' })).code).toBe(400);

  platform.setNow(at('2026-06-16T00:10'));
  const local = await platform.signedIn('admin', { kind: 'regions', regionCodes: [ningbo] });
  expect((await local.call(getWorkbench, {})).toDo).toEqual({
    noticesToIssue: 0,
    repliesToReview: 0,
    extensionsToDecide: 0,
    overdueNotices: 0,
    openFindings: 0,
    appealsToDecide: 0,
    claimsToSubmit: null,
    claimsToReview: 0,
    programmesToPublicise: 0,
    programmesToApprove: 0,
    programmesToPay: 0,
    grantsToRecover: 0,
    assessmentsToFinalise: 0,
    assessmentsToCheck: null,
    noticesToAcknowledge: null,
    noticesToReply: null,
    dangers: 0,
    alarms: null,
    doubtedOrders: 0,
    dateChanges: 0,
    retirements: null,
    ordersInError: 0,
    conflicts: 1,
    applications: null,
    urls: null,
    robots: null,
    liveRequests: null,
    accountRequests: null,
    recharges: null,
    subsidies: null,
  });
  expect((await local.call(listFeeds, { day: '2026-06-15' })).items).toMatchObject([
    { received: null, orders: 4, weekAgo: 3, lostStations: 0 },
  ]);
});

test('a quiet station is not flagged by chance, but is once a charge there ends without a bill', async () => {
  await using platform = await startPlatform({ now: '2026-06-15T11:00:00+08:00' });
  await platform.addOperator(operatorId);
  const stations = ['QUIET', 'SLOWER', 'UNBILLED'].map((code) => aStation(code));
  await saveStations(platform, { operatorId, stations });
  const bills = [
    ...billsOf('QUIET', 5, '2026-06-08T09:00'),
    ...billsOf('SLOWER', 10, '2026-06-08T09:00'),
    ...billsOf('SLOWER', 4, '2026-06-15T09:00'),
  ];
  await bookBills(platform, { operatorId, source: 'feed', bills });
  const charge = { orderNo: 'unbilled', connectorCode: 'UNBILLED-1-1' };
  await advanceOrders(platform, {
    operatorId,
    reports: [
      { ...charge, kind: 'start', startedAt: at('2026-06-15T10:00') },
      { ...charge, kind: 'stop', ok: true },
    ],
  });
  async function flags() {
    const staff = await platform.signedIn('operations');
    const { items } = await staff.call(listFeedStations, { operatorId });
    return {
      counted: (await staff.call(listFeeds, {})).items[0]?.lostStations,
      listed: items.flatMap(({ stationId, health }) =>
        health === 'normal' ? [] : `${stationId} ${health}`,
      ),
    };
  }

  expect(await flags()).toEqual({ counted: 0, listed: [] });
  platform.setNow(at('2026-06-15T11:31'));
  expect(await flags()).toEqual({ counted: 1, listed: ['UNBILLED lost'] });
});
