import {
  checkMessage,
  getMessage,
  listFindings,
  listMessages,
  replayMessage,
} from '@evcs/contract/messages';
import { dayMs, hourMs } from '@evcs/domain/time';
import { afterAll, assert, expect, test } from 'vitest';
import { transact } from '../../platform/db/transact.ts';
import { hangzhou } from '../../testing/examples.ts';
import { startFeedScene, wireBill, wireStatus } from '../../testing/feed-scene.ts';
import { tidyFeedJob } from '../feed/tokens.ts';
import { rotateKeys } from '../operators/keys/issue-keys.ts';
import { recordFindings } from './findings.ts';
import { findMessage } from './queries.ts';

const { platform, feed, admin, newOperator, close } = await startFeedScene();
afterAll(close);
const { db } = platform;
const bill = 'notification_charge_order_info';
const status = 'notification_stationStatus';
const phone = '13800001234';

test('a refused bill is kept sealed, shown masked, and booked by a replay once its cause is mended', async () => {
  const operator = await newOperator();
  const { operatorId, keys } = operator;
  const bearer = await operator.bearer();
  await operator.change({ frozen: true });
  await feed.post(bill, operator.seal(wireBill('OWN', { Phone: phone })), bearer);
  await feed.post(bill, operator.seal(wireBill('OLDKEYS')), bearer);
  await feed.post(bill, operator.seal(wireBill('NOTOKEN')));
  await feed.post(bill, operator.seal(wireBill('FORGED'), keys.outbound), bearer);
  const [forged, tokenless, old, own] = await operator.messages({ result: 'refused' });
  assert(forged && tokenless && old && own);
  expect(JSON.stringify(await db.selectFrom('messageLog').selectAll().execute())).not.toContain(
    phone,
  );

  const window = await platform.signedIn('operator', { kind: 'operator', operatorId });
  expect((await window.call(listMessages, { q: 'OWN' })).items).toEqual([own]);
  expect((await window.call(getMessage, own)).payloads?.request).toContain('138****1234');
  const viewer = { scope: { kind: 'everything' }, language: 'en', permissions: [] } as const;
  expect((await findMessage(db, viewer, own)).payloads).toBeNull();
  const regional = await platform.signedIn('operations', {
    kind: 'regions',
    regionCodes: [hangzhou],
  });
  expect((await regional.call(listMessages, {})).total).toBe(0);
  expect((await regional.call(listFindings, {})).totals.received).toBe(0);
  expect((await regional.attempt(replayMessage, { id: own.id })).code).toBe(404);

  const replay = ({ id }: { id: string }) => window.attempt(replayMessage, { id });
  expect(await replay(own)).toMatchObject({
    code: 409,
    msg: 'It is still refused: The operator is frozen',
  });
  await operator.change({ frozen: false });
  expect((await replay(own)).data).toEqual({ result: 'accepted' });
  for (const each of [own, forged, tokenless]) expect((await replay(each)).code).toBe(409);
  await transact(db, (tx) => rotateKeys(tx, platform, operatorId, { overlapHours: 0 }));
  expect((await replay(old)).msg).toContain('no longer valid');

  expect(await operator.orders()).toMatchObject([{ orderNo: 'OWN', details: { phone } }]);
  expect(await operator.messages({ q: 'OWN' })).toMatchObject([
    { result: 'accepted' },
    { result: 'refused', replayable: false, replayTime: expect.any(String) },
  ]);
});

test('the checker names a mistake, and changes nothing', async () => {
  const operator = await newOperator();
  const check = (body: string) =>
    admin.call(checkMessage, { id: operator.operatorId, body, interface: bill });
  const wrong = await check(operator.seal(wireBill('C'), operator.keys.outbound));
  expect(wrong.steps[1]).toMatchObject({
    ok: false,
    text: expect.stringContaining('other direction'),
  });
  expect(
    await check(operator.seal(wireBill('C', { Phone: phone, TotalPower: '20' }))),
  ).toMatchObject({
    ok: true,
    plaintext: expect.stringContaining('138****1234'),
    findings: [{ kind: 'numberAsText', field: 'TotalPower' }],
  });
  expect([await operator.orders(), await operator.messages()]).toEqual([[], []]);
});

test('junk fills no log, and counts against no operator; nor do made-up fields fill its findings', async () => {
  const operator = await newOperator();
  const forged = operator.seal(wireBill('JUNK'), operator.keys.outbound).replace('"0001"', '"1"');
  await Promise.all(Array.from({ length: 80 }, () => feed.post(bill, forged)));
  const logged = await operator.messages();
  expect(logged.map(({ verified, orderNo }) => [verified, orderNo])).toEqual(
    Array.from({ length: 60 }, () => [false, null]),
  );
  expect(await operator.quality()).toMatchObject({ total: 0, totals: { received: 0, refused: 0 } });

  for (const round of ['a', 'b']) {
    const findings = Array.from({ length: 300 }, (_, index) => ({
      kind: 'extraField' as const,
      field: round + index,
      example: '',
    }));
    await recordFindings(
      db,
      operator.operatorId,
      [...findings, { kind: 'overlap', field: round, example: '' }],
      platform.now(),
    );
  }
  expect((await operator.quality()).total).toBe(202);
});

test('a refused station is not replayed over what has come since', async () => {
  const operator = await newOperator();
  const name = 'notification_stationInfo';
  const station = (StationID: string, StationName: string) =>
    JSON.stringify({ StationID, StationName });
  const bearer = await operator.bearer();
  await operator.change({ frozen: true });
  for (const code of ['RENAMED', 'ALONE'])
    await feed.post(name, operator.seal(station(code, '旧名')), bearer);
  await operator.change({ frozen: false });
  platform.setNow(new Date(platform.now().getTime() + 1000));
  await operator.push(name, station('RENAMED', '新名'));

  const answers = [];
  for (const { id } of await operator.messages({ result: 'refused' }))
    answers.push(await admin.attempt(replayMessage, { id }));
  expect(answers).toMatchObject([
    { code: 200 },
    { code: 409, msg: expect.stringContaining('RENAMED has newer data') },
  ]);
  const stored = db
    .selectFrom('stations')
    .select('name')
    .where('operatorId', '=', operator.operatorId)
    .orderBy('code');
  expect(await stored.execute()).toEqual([{ name: '旧名' }, { name: '新名' }]);
});

test('routine successes go after hours, and the rest after the set days', async () => {
  const operator = await newOperator();
  await operator.pushStations();
  await operator.push(status, wireStatus('0001011', 1));
  await operator.push(status, wireStatus('NONE', 1));
  await operator.push(bill, wireBill('KEPT'));
  await feed.flushLog();

  const start = platform.now().getTime();
  async function keptAfter(ms: number) {
    platform.setNow(new Date(start + ms));
    await platform.jobs.enqueue(db, tidyFeedJob, {});
    await platform.jobs.boss.deleteAllJobs('interface');
    await platform.runJobs();
    const rows = await db
      .selectFrom('messageLog')
      .select('result')
      .where('operatorId', '=', operator.operatorId)
      .where('connectorCode', 'is not', null)
      .orderBy('id')
      .execute();
    return rows.map(({ result }) => result);
  }
  expect(await keptAfter(2 * hourMs)).toEqual(['accepted', 'dropped', 'accepted']);
  expect(await keptAfter(3 * hourMs)).toEqual(['dropped', 'accepted']);
  expect(await db.selectFrom('feedTokens').selectAll().execute()).toEqual([]);
  expect(await keptAfter(30 * dayMs)).toEqual(['dropped', 'accepted']);
  expect(await keptAfter(31 * dayMs)).toEqual([]);
  expect(await db.selectFrom('findingCounters').selectAll().execute()).toEqual([]);
});
