import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { decrypt, Findings } from '@evcs/cec102';
import { operatorAccessStatus, orderStatus } from '@evcs/domain/enums';
import { afterAll, expect, test } from 'vitest';
import { at } from '../../testing/examples.ts';
import { startFeedScene, wireBill, wireStatus } from '../../testing/feed-scene.ts';
import { openFeed } from '../../testing/feed.ts';

const { platform, feed, newOperator, close } = await startFeedScene();
afterAll(close);
const { db } = platform;
const bill = 'notification_charge_order_info';
const status = 'notification_stationStatus';

const historyOf = async (operatorId: string) =>
  (
    await db
      .selectFrom('connectorStateLog')
      .innerJoin('connectors', 'connectors.id', 'connectorId')
      .select('connectorStateLog.status')
      .where('operatorId', '=', operatorId)
      .orderBy('connectorStateLog.id')
      .execute()
  ).map((row) => row.status);

const stationsOf = (operatorId: string) =>
  db
    .selectFrom('stations')
    .selectAll()
    .where('operatorId', '=', operatorId)
    .orderBy('code')
    .execute();

test('a charge goes from start to bill though every push comes twice, and is reconciled by number', async () => {
  const operator = await newOperator();
  await operator.pushStations();
  operator.faults.repeated = true;
  const { orderNo } = await operator.startCharge({
    connectorCode: '0001011',
    startedAt: at('2026-06-15T11:00'),
    endedAt: at('2026-06-15T11:40'),
    energyWh: 20_000,
  });
  await operator.progress(orderNo, at('2026-06-15T11:20'));
  const drifted = {
    StartChargeSeq: orderNo,
    StartChargeSeqStat: 2,
    StartTime: '2026-06-15 11:00:07',
  };
  await operator.push('notification_equip_charge_status', JSON.stringify(drifted));
  expect(await operator.orders()).toMatchObject([
    { status: orderStatus.code.charging, startedAt: at('2026-06-15T11:00') },
  ]);

  await operator.finish(orderNo);
  await operator.push('notification_equip_charge_status', JSON.stringify(drifted));
  const [order] = await operator.orders();
  expect(order).toMatchObject({ status: 7, energyWh: 20_000, countyCode: '330106' });
  expect(await historyOf(operator.operatorId)).toEqual([3, 1]);
  expect((await operator.quality()).totals).toMatchObject({ booked: 1, held: 0, refused: 0 });
  expect(
    new Set((await operator.messages({ q: orderNo })).map((each) => each.interface)).size,
  ).toBe(4);

  await operator.push(bill, wireBill('DEARER'));
  const reply = await operator.push('check_charge_orders', {
    checkNo: 'C1',
    // The window holds none of them.
    from: at('2026-01-01T00:00'),
    to: at('2026-01-02T00:00'),
    orders: [
      { orderNo, energyWh: 20_000, totalFen: order?.totalFen ?? 0 },
      { orderNo: 'DEARER', energyWh: 20_000, totalFen: 2700 },
      { orderNo: 'LOST', energyWh: 5000, totalFen: 600 },
    ],
  });
  expect(reply).toMatchObject({ checkNo: 'C1', disputeCount: 2, energyWh: 25_000, totalFen: 3300 });
  expect(reply.disputes).toMatchObject([
    { orderNo: 'DEARER', reason: 2 },
    { orderNo: 'LOST', reason: 1 },
  ]);
});

test('a held or conflicting bill gets ConfirmResult 1 once, and 0 ever after', async () => {
  const operator = await newOperator();
  await operator.pushStations();
  const answers = [];
  for (const fields of [{ TotalPower: 500 }, {}, { TotalMoney: 27 }]) {
    for (const _ of [1, 2])
      answers.push((await operator.push(bill, wireBill('N1', fields))).confirmResult);
  }
  expect(answers).toEqual([1, 0, 0, 0, 1, 0]);
  expect(await operator.orders()).toMatchObject([{ status: 7, totalFen: 2600 }]);
  expect(await operator.messages({ result: 'held' })).toMatchObject([
    { orderNo: 'N1', cause: expect.stringContaining('more than the connector') },
  ]);
  const conflicts = await operator.messages({ result: 'conflict' });
  expect(conflicts).toHaveLength(1);
  expect(await operator.messages({ result: 'heldOrConflict' })).toEqual(
    expect.arrayContaining([...conflicts, ...(await operator.messages({ result: 'held' }))]),
  );
  expect((await operator.quality()).totals).toMatchObject({ booked: 1, held: 2 });
});

test('twelve copies of one envelope at once book one order', async () => {
  const operator = await newOperator();
  const [body, bearer] = [operator.seal(wireBill('TWELVE')), await operator.bearer()];
  // Through two servers, whose queues know nothing of each other.
  await using second = await openFeed(platform);
  const replies = await Promise.all(
    Array.from({ length: 12 }, (_, index) => (index % 2 ? feed : second).post(bill, body, bearer)),
  );
  await second.flushLog();
  expect(replies.map(({ Ret }) => Ret)).toEqual(Array(12).fill(0));
  expect(await operator.orders()).toMatchObject([{ status: 7, stationId: null }]);
  expect((await operator.quality()).totals).toMatchObject({ booked: 1, received: 13 });
});

test('every dialect of bill is booked, to the Wh and by its totals', async () => {
  const operator = await newOperator();
  const times = { StartTime: '2026-06-15 09:00:00', EndTime: '2026-06-15 10:00:00' };
  const period = { DetailStartTime: times.StartTime, DetailEndTime: times.EndTime, DetailPower: 5 };
  await operator.pushStations();
  await operator.push(
    bill,
    wireBill('A', { TotalPower: 20.125, TotalMoney: 30, ChargeDetails: [period] }),
  );
  await operator.push(`${bill}_for_bonus`, wireBill('B', { TotalElecMoney: undefined }));
  const info = { StartChargeSeq: 'C', ConnectorID: '0002011', ...times, Elect: 3, Money: 4 };
  expect(
    await operator.push('notification_orderInfo', JSON.stringify({ OrderInfo: info })),
  ).toEqual({ ok: true });
  const zhejiang = {
    OrderNo: 'D',
    StationID: '0003',
    ...times,
    TotalElect: '7',
    TotalMoney: 9.005,
    VIN: 'LEXAMPLE000000001',
  };
  expect(await operator.push(bill, JSON.stringify(zhejiang))).toMatchObject({ echoOrderNo: 'D' });
  const batch = `[${wireBill('E')},${wireBill('F', { TotalPower: -1 })}]`;
  const { Data } = await feed.post(bill, operator.seal(batch), await operator.bearer());
  const replies = JSON.parse(decrypt({ data: Data, keys: operator.keys.inbound }, new Findings()));
  expect(replies).toMatchObject([{ ConfirmResult: 0 }, { ConfirmResult: 1 }]);

  expect(await operator.orders()).toMatchObject([
    { energyWh: 20_125, totalFen: 3000 },
    { electricityFen: null, totalFen: 2600 },
    { energyWh: 3000, totalFen: 400, countyCode: '330108' },
    { energyWh: 7000, totalFen: 901, countyCode: '330212', details: { vin: zhejiang.VIN } },
    { status: 7 },
    { status: 5 },
  ]);
  const kinds = (await operator.quality()).items.map(({ kind }) => kind);
  expect(kinds).toEqual(
    expect.arrayContaining(['feesDoNotAddUp', 'overlap', 'detailsDisagree', 'numberAsText']),
  );
});

test('statuses: an unchanged or older one adds no history, and an unknown connector asks for a pull', async () => {
  const operator = await newOperator();
  const { operatorId } = operator;
  await operator.pushStations();
  for (const code of [1, 1, 255]) await operator.push(status, wireStatus('0001011', code));
  for (const [Status, time] of [
    [255, '11:30:00'],
    [3, '11:00:00'],
  ]) {
    const stamped = { ConnectorID: '0001011', Status, UpdateTime: `2026-06-15 ${time}` };
    await operator.push(status, JSON.stringify(stamped));
  }
  expect(await historyOf(operatorId)).toEqual([1, 255]);

  for (const _ of [1, 2])
    expect(await operator.push(status, wireStatus('NEW', 1))).toEqual({ ok: false });
  const jobs = await platform.jobs.boss.findJobs('interface', { data: { data: { operatorId } } });
  expect(jobs.map(({ data }) => data)).toEqual([{ kind: 'pull-stations', data: { operatorId } }]);
  expect((await operator.quality()).items[0]).toMatchObject({
    kind: 'unknownConnector',
    count: 2,
    example: 'ConnectorID: "NEW"',
    mend: expect.stringContaining('Push its station first'),
  });

  const { inbound } = operator.keys;
  const script = join(import.meta.dirname, '../../../../../docs/examples/push-status.mjs');
  const env = {
    FEED_URL: feed.url,
    OPERATOR_ID: operatorId,
    OPERATOR_SECRET: inbound.operatorSecret,
    DATA_SECRET: inbound.dataSecret,
    DATA_SECRET_IV: inbound.dataSecretIv,
    SIG_SECRET: inbound.sigSecret,
  };
  const { stdout } = await promisify(execFile)(process.execPath, [script, '0001011', '3'], { env });
  expect(stdout).toBe('Accepted\n');
  expect(await historyOf(operatorId)).toEqual([1, 255, 3]);
});

test('an operator writes only its own records, and a reused id overwrites nothing', async () => {
  const [owner, other] = [await newOperator(), await newOperator()];
  await owner.pushStations();
  await owner.push(bill, wireBill('SAME'));
  const before = [await stationsOf(owner.operatorId), await owner.orders()];

  expect(await other.push(status, wireStatus('0001011', 255))).toEqual({ ok: false });
  const piles = ['P1', 'P2'].map((EquipmentID, index) => ({
    EquipmentID,
    ConnectorInfos: [{ ConnectorID: '1', Power: 7 + index }],
  }));
  const station = {
    StationID: '0001',
    OperatorID: owner.operatorId,
    StationName: 'Taken',
    EquipmentInfos: piles,
  };
  await other.push('notification_stationInfo', JSON.stringify(station));
  await other.push(bill, wireBill('SAME', { TotalMoney: 1 }));
  const borrowed = await feed.post(bill, other.seal(wireBill('X')), await owner.bearer());
  expect(borrowed.Ret).toBe(4002);

  const answers = [];
  for (const [Status, EquipmentID] of ['P1', 'P2', 'misspelt'].entries()) {
    const payload = JSON.stringify({ ConnectorID: '1', EquipmentID, Status });
    answers.push((await other.push(status, payload)).ok);
  }
  expect(answers).toEqual([true, false, true]);
  expect(await historyOf(other.operatorId)).toEqual([0, 2]);

  expect([await stationsOf(owner.operatorId), await owner.orders()]).toEqual(before);
  expect(await historyOf(owner.operatorId)).toEqual([]);
  expect(await stationsOf(other.operatorId)).toMatchObject([
    { name: 'Taken', connectorCount: 1, lng: null },
  ]);
  const kinds = (await other.quality()).items.map(({ kind }) => kind);
  expect(kinds).toEqual(
    expect.arrayContaining(['foreignOperator', 'idClash', 'unknownPlace', 'missingField']),
  );
});

test('while testing, messages are checked, answered and logged, and store nothing', async () => {
  const operator = await newOperator();
  const { operatorId } = operator;
  await operator.change({ accessStatus: operatorAccessStatus.code.testing });
  await operator.pushStations();
  const { orderNo } = await operator.startCharge({ connectorCode: '0001011' });
  await operator.progress(orderNo);
  await operator.finish(orderNo);
  expect(await operator.push(bill, wireBill('T', { TotalPower: -1 }))).toMatchObject({
    confirmResult: 0,
  });
  await operator.push('check_charge_orders', { checkNo: 'C', orders: [{ orderNo: 'T' }] });
  await expect(operator.push(bill, '{}')).rejects.toMatchObject({ ret: 4004 });

  expect([await stationsOf(operatorId), await operator.orders()]).toEqual([[], []]);
  expect(await operator.messages({ q: 'T' })).toMatchObject([
    { result: 'tested', cause: expect.stringContaining('negative') },
  ]);
  const counters = await db
    .selectFrom('feedCounters')
    .selectAll()
    .where('operatorId', '=', operatorId)
    .execute();
  expect(counters.filter((row) => row.lastSuccessAt && row.booked + row.held === 0)).toHaveLength(
    8,
  );

  // In the same second: no message falls between the two states.
  const on = { accessStatus: operatorAccessStatus.code.on };
  await db.updateTable('operators').set(on).where('id', '=', operatorId).execute();
  await operator.push(bill, wireBill('LIVE'));
  expect(await operator.orders()).toHaveLength(1);
});

test.for([
  [-180, ['180 s behind']],
  [600, ['600 s ahead']],
  [-8 * 3600, []],
] as const)(
  'a TimeStamp that stays %i s off gives the findings %j',
  async ([seconds, expected]) => {
    const operator = await newOperator();
    await operator.pushStations();
    const bearer = await operator.bearer();
    for (const _ of [1, 2, 3]) {
      platform.setNow(new Date(platform.now().getTime() + 180_000));
      const sent = new Date(platform.now().getTime() + seconds * 1000);
      const body = operator.seal(wireStatus('0001011', 1), undefined, sent);
      expect(await feed.post(status, body, bearer)).toMatchObject({ Ret: 0 });
    }
    const skews = (await operator.quality()).items.filter(({ kind }) => kind === 'clockSkew');
    expect(skews.map(({ example }) => example.split(' / ')[1])).toEqual(expected);
  },
);
