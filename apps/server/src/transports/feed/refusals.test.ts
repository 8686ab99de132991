import { createHmac } from 'node:crypto';
import { interfaceNames, limits } from '@evcs/cec102';
import { operatorAccessStatus, operatorAuditStatus } from '@evcs/domain/enums';
import { hourMs } from '@evcs/domain/time';
import * as fc from 'fast-check';
import { sql } from 'kysely';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { rotateKeys } from '../../modules/operators/keys/issue-keys.ts';
import { transact } from '../../platform/db/transact.ts';
import { startFeedScene, wireBill, wireStatus } from '../../testing/feed-scene.ts';
import { openFeed } from '../../testing/feed.ts';

const rate = 40;
const { platform, feed, admin, messages, newOperator, close } = await startFeedScene({
  EVCS_FEED_RATE: String(rate),
});
afterAll(close);
const { db } = platform;
const bill = 'notification_charge_order_info';
const later = (ms: number) => platform.setNow(new Date(platform.now().getTime() + ms));

test('each refusal has its Ret, a Msg that names the cause, and an entry in the log', async () => {
  const operator = await newOperator();
  const { inbound, outbound } = operator.keys;
  const bearer = await operator.bearer();
  const good = operator.seal(wireBill('R1'));

  async function refuses(
    Ret: number,
    cause: string,
    body: string,
    { name = bill, headers = bearer, signed = true } = {},
  ) {
    feed.nextSecond();
    const reply = await feed.post(name, body, headers);
    const sig = createHmac('md5', inbound.sigSecret).update(`${Ret}${reply.Msg}`).digest('hex');
    const Sig = signed ? sig.toUpperCase() : '';
    expect(reply).toEqual({ Ret, Msg: expect.stringContaining(cause), Data: '', Sig });
    expect((await messages({ pageSize: 1 }))[0]).toMatchObject({
      ret: Ret,
      result: 'refused',
      cause: expect.stringContaining(cause),
      operatorId: signed ? operator.operatorId : null,
      verified: signed && Ret !== 4001,
    });
  }

  const unsigned = { signed: false };
  await refuses(4003, 'not JSON', '', unsigned);
  await refuses(4003, 'Sig', JSON.stringify({ ...JSON.parse(good), Sig: undefined }), unsigned);
  await refuses(4003, 'nested more than', '['.repeat(5000), unsigned);
  await refuses(4003, 'is over', ' '.repeat(limits.bodyBytes + 1), unsigned);
  await refuses(4003, 'is unknown', good.replace(operator.operatorId, 'NOBODY000'), unsigned);
  const typed = (type: string) => ({ ...bearer, 'content-type': type });
  await refuses(4003, 'send application/json', good, { headers: typed('json'), signed: false });
  await refuses(4003, 'not JSON', 'a=1', {
    headers: typed('application/x-www-form-urlencoded'),
    signed: false,
  });
  await refuses(4003, 'cannot be read', good, { name: '%zz', signed: false });
  await refuses(4001, 'Sig does not match', operator.seal(wireBill('R1'), outbound));
  for (const token of ['', 'null', 'made-up', admin.token]) {
    await refuses(4002, 'query_token', good, { headers: { authorization: `Bearer ${token}` } });
  }
  await refuses(4004, 'No such interface', good, { name: 'notification_weather' });
  expect(await messages({ interface: 'notification_weather' })).toMatchObject([{ orderNo: 'R1' }]);
  await refuses(4004, 'for the platform to call', good, { name: 'query_stations_info' });
  await refuses(
    4004,
    'DataSecret',
    operator.seal(wireBill('R1'), { ...inbound, dataSecret: outbound.dataSecret }),
  );
  await refuses(4004, 'not JSON', operator.seal('{"a":1,}'));
  await refuses(4004, 'StartChargeSeq', operator.seal(wireBill('')));

  await operator.change({ linkOptions: { freshnessSeconds: 60 } });
  await refuses(4003, 'more than 60 s', operator.seal(wireBill('R1'), inbound, new Date(0)));
  await operator.change({ linkOptions: {}, accessStatus: operatorAccessStatus.code.off });
  await refuses(4003, 'switched off', good);
  await operator.change({ frozen: true });
  await refuses(4003, 'frozen', good);
  await refuses(4001, 'Sig', operator.seal(wireBill('R1'), outbound));
  await operator.change({ auditStatus: operatorAuditStatus.code.pending });
  await refuses(4003, 'not approved', good, { name: 'query_token' });
  expect(await operator.orders()).toEqual([]);

  const { origin } = new URL(feed.url);
  const statuses = ['/healthz', '/api/openapi.json', '/'].map(
    async (path) => (await fetch(origin + path)).status,
  );
  expect(await Promise.all(statuses)).toEqual([200, 404, 404]);
});

test('a fault of ours is Ret 500, and spares the messages that came with it', async () => {
  const operator = await newOperator();
  const bearer = await operator.bearer();
  await sql`alter table order_keys add constraint broken check (order_no <> 'BREAKS')`.execute(db);
  const replies = await Promise.all(
    ['A', 'BREAKS', 'B'].map((orderNo) =>
      feed.post(bill, operator.seal(wireBill(orderNo)), bearer),
    ),
  );
  expect(replies.map(({ Ret }) => Ret)).toEqual([0, 500, 0]);
  expect(replies[1]?.Msg).not.toContain('order_keys');
  expect(await operator.orders()).toHaveLength(2);
  expect(await operator.messages({ result: 'failed' })).toMatchObject([
    { orderNo: 'BREAKS', replayable: true },
  ]);
});

test('a token outlives a newer one, a restart and a rotation, but not its two hours', async () => {
  const operator = await newOperator();
  const { operatorId, keys } = operator;
  const start = platform.now();
  // Or the administrator's sign-in would have expired too.
  onTestFinished(() => platform.setNow(start));
  const wrong = { ...keys.inbound, operatorSecret: 'x'.repeat(16) };
  await expect(operator.getToken(wrong)).rejects.toThrow('FailReason 2');
  const asked = await feed.post(
    'query_token',
    operator.seal(
      JSON.stringify({ OperatorID: 'SOMEONE00', OperatorSecret: keys.inbound.operatorSecret }),
    ),
    { authorization: 'Bearer' },
  );
  expect(asked.Ret).toBe(0);
  expect(await operator.messages({ result: 'refused' })).toMatchObject([
    { ret: 0, cause: expect.stringContaining("not the envelope's") },
    { ret: 0, cause: 'OperatorSecret is wrong' },
  ]);

  const first = await operator.getToken();
  later(60_000);
  for (let count = 0; count < 5; count++) expect(await operator.getToken()).not.toBe(first);
  const stored = await db
    .selectFrom('feedTokens')
    .selectAll()
    .where('operatorId', '=', operatorId)
    .execute();
  expect(stored).toHaveLength(2);
  await feed.flushLog();
  const everything = JSON.stringify([
    stored,
    await db.selectFrom('messageLog').selectAll().execute(),
  ]);
  for (const secret of [first, keys.inbound.operatorSecret])
    expect(everything).not.toContain(secret);

  await using restarted = await openFeed(platform);
  const headers = { authorization: `Bearer ${first}`, 'content-type': 'text/plain' };
  const retOf = async (signing = keys.inbound) =>
    (await restarted.post(bill, operator.seal(wireBill('K'), signing), headers)).Ret;
  const next = await transact(db, (tx) =>
    rotateKeys(tx, platform, operatorId, { overlapHours: 1 }),
  );
  expect([await retOf(), await retOf(next)]).toEqual([0, 0]);
  expect(await operator.push(bill, wireBill('K'))).toMatchObject({ confirmResult: 0 });
  later(hourMs);
  expect([await retOf(), await retOf(next)]).toEqual([4001, 0]);
  later(hourMs);
  expect(await retOf(next)).toBe(4002);
});

test('beyond its rate an operator is told to wait, and strangers do not use that rate up', async () => {
  const [operator, other] = [await newOperator(), await newOperator()];
  const bearer = await operator.bearer();
  const body = operator.seal(wireStatus('1', 1));
  const send = async (headers = {}) =>
    (await feed.post('notification_stationStatus', body, headers)).Ret;
  await Promise.all(Array.from({ length: rate }, () => send()));
  const rets = await Promise.all(Array.from({ length: rate + 3 }, () => send(bearer)));
  expect(rets.filter((Ret) => Ret !== 0)).toEqual([-1, -1, -1]);
  expect(await other.push(bill, wireBill('FREE'))).toMatchObject({ confirmResult: 0 });
  feed.nextSecond();
  expect(await send(bearer)).toBe(0);
});

test('refused bodies are kept for a replay up to ten megabytes a minute', async () => {
  const operator = await newOperator();
  const bearer = await operator.bearer();
  const body = operator.seal('{}').padEnd(1_000_000);
  for (let count = 0; count < 11; count++) await feed.post(bill, body, bearer);
  const logged = await operator.messages({ result: 'refused' });
  expect(logged.map(({ replayable }) => replayable)).toEqual([false, ...Array(10).fill(true)]);
});

test('no garbage, signed or not, gets Ret 500 or is lost from the counters', async () => {
  const operator = await newOperator();
  await operator.pushStations();
  const bearer = await operator.bearer();
  const odd = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(
      '\0',
      '\ud800',
      '',
      -1,
      2 ** 31,
      1e21,
      2_147_483,
      32_768,
      0.0005,
      'x'.repeat(600),
    ),
    fc.constantFrom(
      '1970-01-01 00:00:00',
      '9999-12-31 23:59:59',
      '0000-00-00 00:00:00',
      '0001-01-01',
    ),
  );
  const base = {
    ...JSON.parse(wireBill('G')),
    StationID: 'G',
    AreaCode: '330106',
    StationLng: 120,
    StationLat: 30,
    OfficialRunTime: '2020-01-01',
    Status: 1,
    ParkStatus: 10,
    UpdateTime: '2026-06-15 10:00:00',
    CheckOrderSeq: 'G',
    StationName: 'G',
    StartChargeSeqStat: 2,
    Soc: 50,
    VoltageA: 400,
    CurrentA: 80,
    SuccStat: 0,
    EquipmentID: 'G',
    Power: 7,
  };
  const changes = fc.dictionary(fc.constantFrom(...Object.keys(base), '\0\ud800'), odd, {
    minKeys: 1,
    maxKeys: 3,
  });
  const pushes = interfaceNames.filter((name) => !name.startsWith('query_'));
  const before = (await operator.quality()).totals.received;
  let sent = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...pushes),
      changes,
      fc.uint8Array(),
      async (name, changed, bytes) => {
        feed.nextSecond();
        const flat = { ...base, StartChargeSeq: `G${++sent}`, ...changed };
        const payload = {
          ...flat,
          ChargeOrders: [flat],
          EquipmentInfos: [{ ...flat, ConnectorInfos: [flat] }],
        };
        expect([0, 4004]).toContain(
          (await feed.post(name, operator.seal(JSON.stringify(payload)), bearer)).Ret,
        );
        if (sent % 5 === 0) expect((await feed.post(name, bytes)).Ret).toBe(4003);
      },
    ),
    { seed: 102, numRuns: 100, endOnFailure: true },
  );
  expect((await operator.quality()).totals.received).toBe(before + sent);
});
