import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { handleAlarm, listAlarms } from '@evcs/contract/alarms';
import { listNotices } from '@evcs/contract/notices';
import { getOperator, switchAccess } from '@evcs/contract/operators';
import { alarmKind } from '@evcs/domain/enums';
import { addDays } from '@evcs/domain/time';
import { sql } from 'kysely';
import { expect, inject, test } from 'vitest';
import { transact } from '../../platform/db/transact.ts';
import { openServices } from '../../platform/services.ts';
import { at, operatorId, otherOperatorId } from '../../testing/examples.ts';
import { connectTo } from '../../testing/postgres.ts';
import { onPostgres, startPlatform, type TestPlatform } from '../../testing/test-platform.ts';
import { noteOperatorsHeard } from '../assets/states/status-spells.ts';
import { countMessages } from '../messages/count-messages.ts';
import { recordPull } from '../pulls/record-pull.ts';
import { checkAlarms } from './follow-episodes.ts';
import { checkAlarmsJob } from './jobs.ts';
import { sendAlarm } from './send-alarm.ts';

const { noConnectorStatus, noFinishedOrders, noStationStats, stationInfoStale, ordersDropped } =
  alarmKind.code;

/** A server that has just started, and shares nothing but the database. */
async function checkOnNewServer(platform: TestPlatform) {
  if (!onPostgres) return checkAlarms(platform);
  const { rows } = await sql<{ name: string }>`select current_database() as name`.execute(
    platform.db,
  );
  await using services = await openServices(
    await connectTo(inject('serverUrl'), rows[0]?.name ?? ''),
    platform,
  );
  await Promise.all([checkAlarms(services), checkAlarms(platform), checkAlarms(services)]);
}

test('each alarm is raised once, survives a restart, is handled, and re-arms', async () => {
  await using platform = await startPlatform({ now: '2026-06-15T00:00:00+08:00' });
  const { db } = platform;
  await platform.addOperator(operatorId);
  await platform.addOperator(otherOperatorId);
  await db
    .updateTable('operators')
    .set({ linkMode: 2 })
    .where('id', '=', otherOperatorId)
    .execute();

  const push = (name: string, time: Date, booked = 0) =>
    countMessages(db, [
      {
        operatorId,
        at: time,
        name,
        booked,
        direction: 'inbound',
        result: 'accepted',
        durationMs: 1,
      },
    ]);
  const bills = (time: Date, count: number) => push('notification_charge_order_info', time, count);
  const alarms = () => db.selectFrom('alarms').selectAll().orderBy('id').execute();
  async function ongoingAt(time: string) {
    platform.setNow(at(time));
    await checkAlarms(platform);
    return (await alarms()).filter(({ endedAt }) => !endedAt).map(({ kind }) => kind);
  }
  for (const weeks of [1, 2, 3, 4]) {
    for (const day of ['2026-06-16', '2026-06-17', '2026-06-19']) {
      const time = at(`${addDays(day, -7 * weeks)}T12:00`);
      await bills(time, 20);
    }
    await bills(at(`${addDays('2026-06-15', -7 * weeks)}T12:00`), 19);
  }

  expect(await ongoingAt('2026-06-15T02:59')).toEqual([]);
  expect(await ongoingAt('2026-06-15T03:00')).toEqual([noConnectorStatus]);
  expect(await ongoingAt('2026-06-15T23:59')).toEqual([noConnectorStatus]);
  expect(await ongoingAt('2026-06-16T00:00')).toEqual([noConnectorStatus, noFinishedOrders]);
  expect(await ongoingAt('2026-06-16T05:59')).toHaveLength(2);
  expect(await ongoingAt('2026-06-16T06:00')).toContain(noStationStats);
  expect(await ongoingAt('2026-06-16T23:59')).toHaveLength(3);
  platform.setNow(at('2026-06-17T00:00'));
  await checkOnNewServer(platform);
  const all = [
    noConnectorStatus,
    noFinishedOrders,
    noStationStats,
    stationInfoStale,
    ordersDropped,
  ];
  expect((await alarms()).map(({ kind }) => kind)).toEqual(all);

  const staff = await platform.signedIn('operations');
  const { items } = await staff.call(listAlarms, { status: 0, episode: 'ongoing' });
  expect(items[0]).toMatchObject({
    cause: "Bills on 2026-06-16: 0, under half that weekday's mean of 20",
    webhook: null,
  });
  expect((await staff.call(listNotices, {})).total).toBe(5);
  expect((await staff.call(getOperator, { id: operatorId })).alarms).toBe(5);
  for (const { id } of items) {
    expect((await staff.attempt(handleAlarm, { id, note: ' ' })).code).toBe(400);
    await staff.call(handleAlarm, { id, note: 'Phoned them' });
    expect((await staff.attempt(handleAlarm, { id, note: 'Me too' })).code).toBe(409);
  }
  expect(await ongoingAt('2026-06-17T07:00')).toEqual(all);
  expect(await alarms()).toHaveLength(5);

  const backAt = at('2026-06-17T22:00');
  await transact(db, (tx) => noteOperatorsHeard(tx, [operatorId], backAt));
  await bills(backAt, 10);
  await push('notification_stationInfo', backAt);
  await recordPull(db, operatorId, 'statistics', { state: 'succeeded', succeededAt: backAt });
  expect(await ongoingAt('2026-06-17T22:04')).toEqual([ordersDropped]);
  expect(await ongoingAt('2026-06-18T00:04')).toEqual([]);
  expect((await alarms()).map(({ endedAt }) => endedAt)).toEqual([
    ...all.slice(1).map(() => backAt),
    at('2026-06-18T00:00'),
  ]);

  expect(await ongoingAt('2026-06-20T00:00')).toEqual(all);
  expect((await alarms()).map(({ status }) => status)).toEqual([1, 1, 1, 1, 1, 0, 0, 0, 0, 0]);

  // A recovery that no check saw still parts two episodes.
  await transact(db, (tx) => noteOperatorsHeard(tx, [operatorId], at('2026-06-20T01:00')));
  await ongoingAt('2026-06-20T05:00');
  expect(await alarms()).toHaveLength(11);

  const admin = await platform.signedIn('admin');
  await admin.call(switchAccess, { id: operatorId, accessStatus: 0 });
  expect(await ongoingAt('2026-06-20T05:01')).toEqual([]);
  await admin.call(switchAccess, { id: operatorId, accessStatus: 1 });
  expect(await ongoingAt('2026-06-20T08:00')).toEqual([]);
});

test('the webhook takes each format, and its failures are kept on the alarm', async () => {
  const calls: { url: URL; body: unknown }[] = [];
  let reply = { status: 200, body: '{"errcode":310000,"errmsg":"sign not match"}' };
  await using robot = createServer((request, response) => {
    void json(request).then((body) => {
      calls.push({ url: new URL(request.url ?? '', 'http://127.0.0.1'), body });
      return response.writeHead(reply.status, { location: '/moved' }).end(reply.body);
    });
  }).listen(0, '127.0.0.1');
  await once(robot, 'listening');
  await using platform = await startPlatform({
    env: {
      EVCS_ALARM_WEBHOOK: `http://127.0.0.1:${Object(robot.address()).port}/send?access_token=KEY`,
      EVCS_ALARM_FORMAT: 'dingtalk',
      EVCS_ALARM_SECRET: 'SEC1',
    },
  });
  const { db, jobs, config } = platform;
  await platform.addOperator(operatorId, '示例运营商');
  platform.setNow(at('2026-06-15T15:00'));
  await jobs.enqueue(db, checkAlarmsJob, {});
  await expect(platform.runJobs()).rejects.toThrow('errcode 310000 sign not match');

  const staff = await platform.signedIn('operations');
  expect((await staff.call(listAlarms, {})).items).toMatchObject([
    { webhook: 'failed', webhookFailure: 'The robot refused it: errcode 310000 sign not match' },
  ]);
  const timestamp = String(platform.now().getTime());
  expect(Object.fromEntries(calls[0]?.url.searchParams ?? [])).toEqual({
    access_token: 'KEY',
    timestamp,
    sign: createHmac('sha256', 'SEC1').update(`${timestamp}\nSEC1`).digest('base64'),
  });

  const send = (format: typeof config.EVCS_ALARM_FORMAT) =>
    sendAlarm({ ...platform, config: { ...config, EVCS_ALARM_FORMAT: format } }, 1);
  reply = { status: 200, body: '<html>' };
  await expect(send('wecom')).rejects.toThrow("not a robot's");
  expect(calls[1]?.url.search).toBe('?access_token=KEY');
  expect(calls[1]?.body).toEqual({
    msgtype: 'text',
    text: { content: expect.stringContaining('示例运营商（MA0000001）') },
  });
  reply = { status: 307, body: '' };
  await expect(send('json')).rejects.toThrow('HTTP 307');
  expect(calls).toHaveLength(3);

  reply = { status: 204, body: '' };
  await send('json');
  await send('json');
  expect(calls.slice(3)).toMatchObject([
    { body: { id: '1', kind: 1, operatorId, raisedAt: '2026-06-15T15:00:00+08:00' } },
  ]);
  expect((await staff.call(listAlarms, {})).items).toMatchObject([
    { webhook: 'sent', webhookFailure: null },
  ]);

  await db.updateTable('alarms').set({ webhook: 'waiting' }).execute();
  robot.removeAllListeners('request').on('request', ({ socket }) => socket.destroy());
  await expect(send('json')).rejects.toThrow('could not be reached');
});
