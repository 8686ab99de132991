import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { limits, ret } from '@evcs/cec102';
import { getConnectorPower, getPilePower, getStationPower } from '@evcs/contract/power';
import { operatorAccessStatus } from '@evcs/domain/enums';
import { afterAll, expect, test } from 'vitest';
import { saveStations } from '../../modules/asset-changes/index.ts';
import { idOfCode } from '../../modules/assets/index.ts';
import { purgePower } from '../../modules/power/retention.ts';
import { aStation } from '../../testing/examples.ts';
import { startFeedScene } from '../../testing/feed-scene.ts';

const { platform, feed, admin, newOperator, close } = await startFeedScene();
afterAll(close);

const name = 'supervise_notification_realtime_power_info';
const reading = (StationID: string, time: string, kw?: number, piles?: object[]) => ({
  StationID,
  DataTime: time.length === 5 ? `2026-06-15 ${time}:19` : time,
  StationRealTimePower: kw,
  EquipmentPowerInfos: piles,
});
const pile = (EquipmentID: string, kw: number | undefined, connectorKw: number) => ({
  EquipmentID,
  EquipRealTimePower: kw,
  ConnectorPowerInfos: [{ ConnectorID: `${EquipmentID}-1`, ConnectorRealTimePower: connectorKw }],
});

async function newSender() {
  const operator = await newOperator();
  const { operatorId } = operator;
  await saveStations(platform, { operatorId, stations: [aStation('A'), aStation('B')] });
  const idOf = async (kind: 'stations' | 'piles' | 'connectors', code: string) =>
    String(await idOfCode(platform.db, kind, operatorId, code));
  const bodyOf = (readings: object[]) =>
    operator.seal(JSON.stringify({ SupStationPowerInfos: readings }));
  const day = async (code: string, chosen?: string) =>
    admin.call(getStationPower, { id: await idOf('stations', code), day: chosen });
  return {
    ...operator,
    idOf,
    bodyOf,
    day,
    push: async (...readings: object[]) =>
      (await feed.post(name, bodyOf(readings), await operator.bearer())).Ret,
    curve: async (code: string) =>
      (await day(code)).readings.map(({ at, kw }) => `${at.slice(11, 16)} ${kw}`),
    found: async () =>
      (await operator.quality()).items.map(({ kind, field }) => `${kind} ${field}`),
  };
}

test('readings make a day in order of time, however late and often they come', async () => {
  const { push, curve, day, idOf } = await newSender();
  const latest = reading('A', '09:30', 32.5, [pile('A-1', 32.5, 32.25)]);
  expect(await push(latest, latest, reading('A', '2026-06-14 23:59:59', 7))).toBe(ret.ok);
  await push(reading('A', '09:00', 48, [pile('A-1', 48, 48)]), latest, reading('A', '09:15', 0));
  await push(latest);

  expect(await curve('A')).toEqual(['09:00 48', '09:15 0', '09:30 32.5']);
  expect(await day('A')).toMatchObject({
    days: ['2026-06-15', '2026-06-14'],
    peak: { at: '2026-06-15T09:00:00+08:00', kw: 48 },
  });
  expect((await day('A', '2026-06-14')).readings).toEqual([
    { at: '2026-06-14T23:59:00+08:00', kw: 7 },
  ]);
  expect(await day('B')).toMatchObject({ days: [], readings: [], peak: null });
  const at = '2026-06-15T09:30:19+08:00';
  expect(await admin.call(getPilePower, { id: await idOf('piles', 'A-1') })).toEqual({
    latest: { at, kw: 32.5 },
  });
  expect(await admin.call(getConnectorPower, { id: await idOf('connectors', 'A-1-1') })).toEqual({
    latest: { at, kw: 32.25 },
  });
});

test('a station without a power of its own has the sum of its parts, if all are known', async () => {
  const { push, curve, idOf } = await newSender();
  await push(
    reading('A', '09:00', undefined, [pile('A-1', undefined, 10.5), pile('B-1', 20, 19)]),
    reading('A', '09:15', undefined, [pile('A-1', 10, 10), { EquipmentID: 'A-2' }]),
  );
  expect(await curve('A')).toEqual(['09:00 30.5']);
  // Station A named a pile that stands at station B.
  expect(await admin.call(getPilePower, { id: await idOf('piles', 'B-1') })).toEqual({
    latest: null,
  });
});

test('a bad reading is a finding, and costs no other', async () => {
  const { push, curve, found } = await newSender();
  const result = await push(
    reading('NOWHERE', '09:00', 5),
    reading('A', '09:00', 32_000),
    reading('A', '23:00', 5),
    reading('A', '2025-01-01 00:00:00', 5),
    reading('B', '09:00', -11, [pile('B-1', 11_000, -11), pile('B-9', 0, 0)]),
  );
  expect(result).toBe(ret.ok);
  expect([await curve('A'), await curve('B')]).toEqual([[], ['09:00 -11']]);
  expect(await found()).toEqual(
    expect.arrayContaining([
      'powerOfUnknownAsset StationID',
      'powerOfUnknownAsset EquipmentID',
      'impossiblePower StationRealTimePower',
      'impossiblePower EquipRealTimePower',
      'powerTime DataTime',
    ]),
  );
});

test('a link in testing gets its findings and stores nothing', async () => {
  const { push, curve, found, change } = await newSender();
  await change({ accessStatus: operatorAccessStatus.code.testing });
  expect(await push(reading('A', '09:00', 5), reading('NOWHERE', '09:00', 5))).toBe(ret.ok);
  expect(await curve('A')).toEqual([]);
  expect(await found()).toContain('powerOfUnknownAsset StationID');
});

/** Without `length` the body is sent in chunks. With it, only the headers are sent. */
const send = (
  segment: string,
  headers: object,
  { body, length }: { body?: string; length?: number },
) =>
  new Promise<unknown>((resolve, reject) => {
    const sized = length ? { 'content-length': length } : {};
    const options = {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers, ...sized },
    };
    const call = request(`${feed.url}/${segment}`, options, (reply) =>
      resolve(json(reply).finally(() => call.destroy())),
    );
    call.on('error', reject).flushHeaders();
    if (body) call.end(body);
  });

test('only real-time power with a valid token may be large, and the log keeps only its start', async () => {
  const { bodyOf, bearer, curve, operatorId } = await newSender();
  const others = Array.from({ length: 8000 }, (_, index) =>
    reading(`X"],{${index}`, '09:00', 1, [pile('P', 1, 1)]),
  );
  const large = (time: string) => bodyOf([reading('A', time, 1), ...others, reading('B', time, 2)]);
  const body = large('09:00');
  const { length } = body;
  expect(length).toBeGreaterThan(limits.bodyBytes);
  const token = await bearer();

  expect(await send(name, {}, { length })).toMatchObject({ Ret: ret.badToken });
  expect(await send(name, { authorization: 'Bearer old' }, { body })).toMatchObject({
    Ret: ret.badToken,
  });
  expect(await feed.post(name, body)).toMatchObject({ Ret: ret.badToken });
  expect(await send('notification_alarmInfo', token, { length })).toMatchObject({
    Ret: ret.badEnvelope,
  });
  expect(await send(name, token, { length: limits.powerBodyBytes + 1 })).toMatchObject({
    Ret: ret.badEnvelope,
    Msg: expect.stringContaining(String(limits.powerBodyBytes)),
  });
  expect(await feed.post(name, body, await (await newOperator()).bearer())).toMatchObject({
    Ret: ret.badToken,
  });
  expect(await curve('B')).toEqual([]);

  expect(await feed.post(name, body, token)).toMatchObject({ Ret: ret.ok });
  expect(await send(name, token, { body: large('09:15') })).toMatchObject({ Ret: ret.ok });
  expect(await feed.post(name, bodyOf([...others, {}]), token)).toMatchObject({
    Ret: ret.badPayload,
    Msg: expect.stringContaining('Data[8000]'),
  });
  expect([await curve('A'), await curve('B')]).toEqual([
    ['09:00 1', '09:15 1'],
    ['09:00 2', '09:15 2'],
  ]);

  await feed.flushLog();
  const logged = await platform.db
    .selectFrom('messageLog')
    .selectAll()
    .where('operatorId', '=', operatorId)
    .execute();
  expect(logged.length).toBeGreaterThan(3);
  expect(Math.max(...logged.map((row) => JSON.stringify(row).length))).toBeLessThan(60_000);
});

test('readings are dropped after 35 days', async () => {
  const { push, day } = await newSender();
  await push(reading('A', '2026-05-11 00:00:00', 1), reading('A', '2026-05-12 00:00:00', 2));
  await purgePower({ ...platform, now: () => new Date('2026-06-16T01:20:00+08:00') });
  expect((await day('A')).days).toEqual(['2026-05-12']);
});
