import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { ret } from '@evcs/cec102';
import { listAlarms } from '@evcs/contract/alarms';
import { listEquipmentAlarms } from '@evcs/contract/equipment-alarms';
import { listNotices } from '@evcs/contract/notices';
import { getWorkbench } from '@evcs/contract/workbench';
import * as fc from 'fast-check';
import { operatorAccessStatus } from '@evcs/domain/enums';
import { afterAll, expect, test } from 'vitest';
import { checkAlarms } from '../../modules/alarms/follow-episodes.ts';
import { saveStations } from '../../modules/asset-changes/index.ts';
import { recordEquipmentAlarms } from '../../modules/equipment-alarms/index.ts';
import { purgeEquipmentAlarms } from '../../modules/equipment-alarms/retention.ts';
import { aStation, at, xihu, yinzhou } from '../../testing/examples.ts';
import { startFeedScene } from '../../testing/feed-scene.ts';
import type { TestClient } from '../../testing/test-client.ts';

const posts: { operatorId: string }[] = [];
const webhook = createServer((request, response) => {
  void json(request).then((body) => response.end(String(posts.push(Object(body)))));
}).listen(0, '127.0.0.1');
await once(webhook, 'listening');
const { platform, feed, admin, newOperator, close } = await startFeedScene({
  EVCS_ALARM_WEBHOOK: `http://127.0.0.1:${Object(webhook.address()).port}/`,
});
afterAll(async () => {
  webhook.close();
  await close();
});

const official = (county: string) =>
  platform.signedIn('government', { kind: 'regions', regionCodes: [county] });
const [inXihu, inYinzhou] = [await official(xihu), await official(yinzhou)];

const alarm = (AlarmStatus: number, time: string, fields: object = {}) => ({
  StationID: 'A',
  EquipmentID: 'A-1',
  ConnectorID: 'A-1-1',
  AlarmCode: 101,
  AlarmType: 2,
  AlarmLevel: 2,
  AlarmStatus,
  AlarmTime: `2026-06-15 ${time}:00`,
  ...fields,
});

async function newSender() {
  const operator = await newOperator();
  const { operatorId } = operator;
  await saveStations(platform, {
    operatorId,
    stations: [aStation('A'), aStation('B', { areaCode: yinzhou })],
  });
  const list = async (filters = {}, client = admin) =>
    (
      await client.call(listEquipmentAlarms, {
        operatorId,
        sort: 'raisedAt',
        pageSize: 200,
        ...filters,
      })
    ).items;
  return {
    ...operator,
    list,
    async push(...AlarmInfos: object[]) {
      const body = operator.seal(JSON.stringify({ AlarmInfos }));
      expect((await feed.post('notification_alarmInfo', body, await operator.bearer())).Ret).toBe(
        ret.ok,
      );
    },
    spans: async (filters = {}) =>
      (await list(filters)).map((row) =>
        [row.raisedAt, row.clearedAt].map((time) => time?.slice(11, 16)).join('-'),
      ),
    notices: async (client: TestClient) =>
      (await client.call(listNotices, {})).list.filter(
        ({ link }) => link?.query?.operatorId === operatorId,
      ),
    async posted() {
      await platform.runJobs();
      return posts.filter((post) => post.operatorId === operatorId);
    },
  };
}

test('an episode is one row, though its clear comes first and its messages repeat', async () => {
  const { push, spans, list, posted } = await newSender();
  await push(alarm(0, '09:10'));
  expect(await spans()).toEqual(['-09:10']);
  const [first] = await list();
  await push(alarm(1, '09:00', { NoteString: '过温，请联系 13812345678' }));
  await push(alarm(1, '09:30'), alarm(1, '09:00'), alarm(0, '09:10'), alarm(1, '09:35'));
  expect(await spans()).toEqual(['09:00-09:10', '09:30-']);
  expect(await spans({ state: 'open', connector: first?.connector?.id })).toEqual(['09:30-']);
  expect((await list())[0]).toMatchObject({
    id: first?.id,
    station: { name: '示例充电站 A' },
    pile: { name: 'A-1' },
    code: '101',
    note: expect.not.stringContaining('12345678'),
  });
  expect(await posted()).toEqual([]);
});

test('any order and any repeats give the episodes of what really happened', async () => {
  const { operatorId, list } = await newSender();
  const minute = (count: number) => new Date(at('2026-06-15T08:00').getTime() + count * 60_000);
  // Each episode is raised once or more, at these levels. The last may still be open.
  const histories = fc
    .tuple(
      fc.array(fc.array(fc.constantFrom(2, 3), { minLength: 1, maxLength: 3 }), {
        minLength: 1,
        maxLength: 3,
      }),
      fc.boolean(),
    )
    .chain(([episodes, isOpen]) => {
      const expected = episodes.map((levels, index) => ({
        raisedAt: minute(index * 10),
        clearedAt: isOpen && index === episodes.length - 1 ? null : minute(index * 10 + 5),
        level: Math.min(...levels),
      }));
      const events = expected.flatMap(({ clearedAt }, index) => [
        ...(episodes[index] ?? []).map((level, step) => ({
          isRaised: true,
          level,
          at: minute(index * 10 + step),
        })),
        ...(clearedAt ? [clearedAt, minute(index * 10 + 6)] : []).map((time) => ({
          isRaised: false,
          level: 3,
          at: time,
        })),
      ]);
      const arrivals = fc.subarray(events).chain((repeats) =>
        fc.shuffledSubarray([...events, ...repeats], {
          minLength: events.length + repeats.length,
        }),
      );
      return fc.tuple(fc.constant(expected), arrivals, fc.integer({ min: 1, max: 4 }));
    });
  let run = 1000;
  await fc.assert(
    fc.asyncProperty(histories, async ([expected, arrivals, perMessage]) => {
      const code = `run${++run}`;
      const sent = arrivals.map((event) => ({
        ...event,
        code,
        stationCode: 'A',
        arrivedAt: platform.now(),
      }));
      while (sent.length > 0)
        await recordEquipmentAlarms(platform, { operatorId, reports: sent.splice(0, perMessage) });
      const rows = (await list({ q: code })).map(({ raisedAt, clearedAt, level }) => ({
        raisedAt: raisedAt && new Date(raisedAt),
        clearedAt: clearedAt && new Date(clearedAt),
        level,
      }));
      expect(rows).toEqual(expected);
    }),
    { seed: 20, numRuns: 30 },
  );
});

test('within one second, a raise and a clear end an alarm only if it was not already open', async () => {
  const { push, spans } = await newSender();
  await push(alarm(0, '09:00'), alarm(1, '09:00'), alarm(1, '09:10'));
  await push(alarm(1, '09:20'));
  await push(alarm(0, '09:20'));
  expect(await spans()).toEqual(['09:00-09:00', '09:10-09:20', '09:20-']);
});

test('an alarm of an unknown asset, or from the future, is kept with a finding', async () => {
  const { push, list, quality } = await newSender();
  await push(alarm(1, '09:00', { StationID: 'NOWHERE' }), alarm(1, '23:00', { ConnectorID: 'X' }));
  expect(await list()).toMatchObject([
    { stationId: 'NOWHERE', station: null, connector: null },
    {
      pile: { name: 'A-1' },
      connectorId: 'X',
      connector: null,
      raisedAt: expect.stringContaining('T12:00'),
    },
  ]);
  expect(await list({}, inXihu)).toMatchObject([{ connectorId: 'X' }]);
  expect((await quality()).items.map(({ kind, field }) => `${kind} ${field}`)).toEqual(
    expect.arrayContaining([
      'alarmOfUnknownAsset StationID',
      'alarmOfUnknownAsset ConnectorID',
      'alarmTime AlarmTime',
    ]),
  );
});

test('danger to people is told once to each party, and is on the to-do until it is cleared', async () => {
  const { push, notices, posted, operatorId } = await newSender();
  const own = await platform.signedIn('operator', { kind: 'operator', operatorId });
  const dangers = async () => (await admin.call(getWorkbench, {})).toDo.dangers;
  const danger = { AlarmLevel: 1, NoteString: '漏电' };
  await push(alarm(1, '09:00'));
  expect(await notices(admin)).toEqual([]);
  await push(alarm(1, '09:05', danger));
  await push(alarm(1, '09:05', danger), alarm(1, '08:55', danger));
  await checkAlarms(platform);

  for (const client of [admin, inXihu, own]) {
    expect(await notices(client)).toMatchObject([{ notice: expect.stringContaining('漏电') }]);
  }
  expect(await notices(inYinzhou)).toEqual([]);
  expect(await posted()).toMatchObject([
    { kind: 6, cause: { zh: expect.stringContaining('充电枪 A-1-1') } },
  ]);
  expect(await dangers()).toBe(1);

  await push(alarm(0, '09:10', danger));
  expect(await dangers()).toBe(0);
  expect((await admin.call(listAlarms, { operatorId, episode: 'ended' })).items).toMatchObject([
    { kind: 6 },
  ]);
  await push(alarm(1, '09:20', danger));
  expect(await posted()).toHaveLength(2);
});

test('a storm is bounded, and hides nothing from the officials of another county', async () => {
  const { push, list, notices, posted } = await newSender();
  await push(
    ...Array.from({ length: 60 }, (_, AlarmCode) =>
      alarm(1, '09:00', { AlarmCode, AlarmLevel: 1 }),
    ),
  );
  await push(
    alarm(1, '09:00', { StationID: 'B', EquipmentID: 'B-1', ConnectorID: 'B-1-1', AlarmLevel: 1 }),
  );
  expect(await list()).toHaveLength(61);
  expect(await posted()).toHaveLength(11);
  const told = await notices(inXihu);
  expect(told).toHaveLength(11);
  expect(told[0]?.notice).toContain('More than 10');
  expect(await notices(inYinzhou)).toHaveLength(1);
});

test('a link in testing stores nothing and tells nobody', async () => {
  const { push, list, notices, change } = await newSender();
  await change({ accessStatus: operatorAccessStatus.code.testing });
  await push(alarm(1, '09:00', { AlarmLevel: 1 }));
  expect([await list(), await notices(admin)]).toEqual([[], []]);
});

test('a cleared alarm is dropped after 400 days, and an open one stays', async () => {
  const { push, spans } = await newSender();
  await push(alarm(1, '09:00'), alarm(0, '09:10'), alarm(1, '09:20'));
  await purgeEquipmentAlarms({ ...platform, now: () => at('2027-07-20T01:25') });
  expect(await spans()).toHaveLength(2);
  await purgeEquipmentAlarms({ ...platform, now: () => at('2027-07-21T01:25') });
  expect(await spans()).toEqual(['09:20-']);
  await push(alarm(0, '09:30'));
  expect(await spans()).toEqual(['09:20-09:30']);
});
