import { type DialectName, dialectNames } from '@evcs/cec102';
import { getLink, saveLinkOptions } from '@evcs/contract/links';
import { startCharge } from '@evcs/contract/member-orders';
import { listFindings } from '@evcs/contract/messages';
import { stopCharge } from '@evcs/contract/order-changes';
import { listActiveOrders } from '@evcs/contract/orders';
import { getPulls, pullNow, testLink } from '@evcs/contract/pulls';
import { alarmKind, siteKind } from '@evcs/domain/enums';
import { dayMs, dayOf, minuteMs } from '@evcs/domain/time';
import { defaultStations } from '@evcs/simulator';
import { afterAll, expect, test } from 'vitest';
import { openFeed } from '../../testing/feed.ts';
import { newKey } from '../../testing/money.ts';
import { startPlatform } from '../../testing/test-platform.ts';
import { readFacts } from '../alarms/read-facts.ts';
import { rules } from '../alarms/rules.ts';
import { pullStations } from './pull-stations.ts';
import { pullStatistics } from './pull-statistics.ts';
import { pullStatuses } from './pull-statuses.ts';

const platform = await startPlatform({ env: { EVCS_PRIVATE_PEERS: 'loopback' } });
const feed = await openFeed(platform);
afterAll(async () => {
  await feed[Symbol.asyncDispose]();
  await platform[Symbol.asyncDispose]();
});
const { db, now } = platform;
let admin = await platform.signedIn('admin');

const connectorCode = '0001011';
const stations = [{ ...defaultStations[0]!, siteKind: siteKind.code.residential }];
let count = 0;
const linked = (dialect: DialectName) => feed.link(`SPEAK000${++count}`, { dialect, stations });

async function daysLater(days: number) {
  platform.setNow(new Date(now().getTime() + days * dayMs));
  admin = await platform.signedIn('admin');
}

async function setDialect(id: string, dialect: DialectName) {
  const { version, options } = await admin.call(getLink, { id });
  await admin.call(saveLinkOptions, { id, version, ...options, dialect });
  feed.nextSecond();
}

async function findings(operatorId: string, group: 'deviations' | 'otherDialect' | 'unreadFields') {
  await feed.flushLog();
  return (await admin.call(listFindings, { operatorId, group })).items;
}

const storedStation = (operatorId: string) =>
  db.selectFrom('stations').selectAll().where('operatorId', '=', operatorId).executeTakeFirst();

const statisticsOf = async (id: string) =>
  (await admin.call(getPulls, { id })).pulls.find(({ kind }) => kind === 'statistics');

async function statisticsAlarm(operatorId: string) {
  const facts = (await readFacts(db, now())).find(({ id }) => id === operatorId);
  return rules.get(alarmKind.code.noStationStats)!(facts!, now()).cause;
}

test.each(dialectNames)(
  'an operator that speaks %s goes from pull to bill without a finding',
  async (dialect) => {
    const operator = await linked(dialect);
    const { operatorId: id } = operator;
    expect(await admin.call(testLink, { id })).toMatchObject(
      Array.from({ length: 4 }, () => ({ result: 'passed', otherDialect: null })),
    );
    await pullStations(platform, id, { full: true });
    await pullStatuses(platform, id);
    await operator.pushStations();
    expect(await storedStation(id)).toMatchObject({ siteKind: siteKind.code.residential });

    const startedAt = new Date(now().getTime() - 30 * minuteMs);
    const figures = { energyWh: 20_000, electricityFen: 1600, serviceFen: 800 };
    const { orderNo } = await operator.startCharge({
      connectorCode,
      startedAt,
      endedAt: now(),
      ...figures,
    });
    await operator.progress(orderNo);
    await operator.finish(orderNo);
    expect(operator.waitingPushes()).toBe(0);
    const orders = await db.selectFrom('orders').selectAll().where('operatorId', '=', id).execute();
    expect(orders).toMatchObject([{ orderNo, ...figures, totalFen: 2400, holdReason: null }]);
    expect(orders[0]?.details?.paidFen).toBe(dialect === 'zhejiang' ? 2400 : undefined);

    expect(await findings(id, 'deviations')).toEqual([]);
    expect(await findings(id, 'otherDialect')).toEqual([]);
    const { checklist } = await admin.call(getLink, { id });
    expect(checklist.filter(({ succeededAt }) => !succeededAt)).toEqual([]);
  },
);

test('a Zhejiang operator is asked for no statistics, start or stop, and lacks nothing by that', async () => {
  const operator = await linked('zhejiang');
  const { operatorId: id } = operator;
  await pullStations(platform, id);
  await daysLater(2);
  expect(await statisticsAlarm(id)).toBeDefined();
  expect(await pullStatistics(platform, id)).toBeUndefined();
  expect(await statisticsAlarm(id)).toBeUndefined();
  expect(await statisticsOf(id)).toMatchObject({
    lacking: 'inDialect',
    state: null,
    succeededAt: null,
  });

  await operator.startCharge({ connectorCode });
  expect((await admin.call(listActiveOrders, { operatorId: id })).items).toMatchObject([
    { mayStop: false },
  ]);
  const idIn = async (table: 'openOrders' | 'connectors') =>
    String(
      (
        await db
          .selectFrom(table)
          .select('id')
          .where('operatorId', '=', id)
          .executeTakeFirstOrThrow()
      ).id,
    );
  const refusals = [
    await admin.attempt(pullNow, { id, kind: 'statistics' }),
    await admin.attempt(stopCharge, { id: await idIn('openOrders'), reason: '测试' }),
    await admin.attempt(startCharge, { id: '1', connector: await idIn('connectors') }, newKey()),
  ];
  for (const refusal of refusals) {
    expect(refusal).toMatchObject({ code: 409 });
    expect(JSON.stringify(refusal)).toContain('Zhejiang, has no interface');
  }
  const called = await db
    .selectFrom('messageLog')
    .select('interface')
    .distinct()
    .where('operatorId', '=', id)
    .where('direction', '=', 'outbound')
    .orderBy('interface')
    .execute();
  expect(called).toEqual([{ interface: 'query_stations_info' }, { interface: 'query_token' }]);
});

test('a standard link whose operator has no statistics interface fails only while it recently had one', async () => {
  const operator = await linked('zhejiang');
  const { operatorId: id } = operator;
  const linkOptions = { supervisePrefix: true };
  await db.updateTable('operators').set({ linkOptions }).where('id', '=', id).execute();
  await pullStations(platform, id);
  const total = { stationId: (await storedStation(id))!.id, operatorId: id, energyWh: 0 };
  await db
    .insertInto('pulledStationTotals')
    .values({ ...total, day: dayOf(now()), pulledAt: now() })
    .execute();
  await daysLater(2);
  await expect(pullStatistics(platform, id)).rejects.toThrow('No such interface');
  expect(await statisticsAlarm(id)).toBeDefined();

  await daysLater(7);
  expect(await pullStatistics(platform, id)).toBeUndefined();
  expect(await statisticsAlarm(id)).toBeUndefined();
  expect(await statisticsOf(id)).toMatchObject({
    lacking: 'atOperator',
    state: null,
    succeededAt: null,
  });
});

test("Shenzhen's fields are noticed, and setting the dialect rereads the stored codes", async () => {
  const operator = await linked('shenzhen');
  const { operatorId: id } = operator;
  await setDialect(id, 'standard');
  await platform.runJobs();
  expect(await storedStation(id)).toMatchObject({ siteKind: siteKind.code.industrialPark });
  expect((await admin.call(testLink, { id })).slice(2)).toMatchObject([
    { result: 'passed', otherDialect: { value: 'shenzhen', evidence: 'EquipmentPower' } },
    { result: 'failed', otherDialect: { value: 'shenzhen', evidence: 'query_stations_status' } },
  ]);
  expect((await findings(id, 'otherDialect'))[0]).toMatchObject({
    title: 'Messages look like the dialect “Shenzhen”',
    interface: 'query_stations_info',
    serious: true,
  });

  expect(await findings(id, 'deviations')).toMatchObject([{ kind: 'fieldName', field: 'Power' }]);

  await setDialect(id, 'shenzhen');
  expect(await findings(id, 'deviations')).toEqual([]);
  await platform.runJobs();
  expect(await storedStation(id)).toMatchObject({ siteKind: siteKind.code.residential });
  expect(await findings(id, 'otherDialect')).toEqual([]);
});

test('unknown and unused fields are listed by interface, with their counts', async () => {
  const operator = await linked('standard');
  const start = { StartChargeSeq: 'U1', StartChargeSeqStat: 2, IdentCode: '1234', Colour: 'red' };
  await operator.push('notification_start_charge_result', JSON.stringify(start));
  for (const Soc of [50, 51]) {
    const progress = { StartChargeSeq: 'U1', ConnectorStatus: 3, Soc, Colour: 'red' };
    await operator.push('notification_equip_charge_status', JSON.stringify(progress));
  }
  const unread = await findings(operator.operatorId, 'unreadFields');
  expect(unread.map((each) => `${each.interface} ${each.field} ${each.count}`).toSorted()).toEqual([
    'notification_equip_charge_status Colour 2',
    'notification_equip_charge_status ConnectorStatus 2',
    'notification_start_charge_result Colour 1',
    'notification_start_charge_result IdentCode 1',
  ]);
});

// These come last, because they leave pulls queued that would fail.
test.each([
  ['zhejiang', 'standard', 'supervise_query_stations_info'],
  ['standard', 'zhejiang', 'query_stations_info'],
] as const)('the link test finds %s behind a link set to %s', async (spoken, set, evidence) => {
  const { operatorId: id } = await linked(spoken);
  await setDialect(id, set);
  expect((await admin.call(testLink, { id }))[2]).toMatchObject({
    result: 'failed',
    otherDialect: { value: spoken, evidence },
  });
  expect(await findings(id, 'otherDialect')).toMatchObject([{ field: spoken, example: evidence }]);
  const { checklist } = await admin.call(getLink, { id });
  expect(checklist.find(({ key }) => key === 'stations')?.succeededAt).toBeNull();
});
