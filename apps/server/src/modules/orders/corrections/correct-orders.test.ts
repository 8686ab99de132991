import {
  acceptConflict,
  acceptHeldBill,
  cancelHeldBill,
  closeSilentOrder,
  dismissConflict,
  stopCharge,
} from '@evcs/contract/order-changes';
import { getOrder, listOrderDisputes, listOrders } from '@evcs/contract/orders';
import { afterAll, expect, test } from 'vitest';
import {
  aBill,
  aStation,
  at,
  hangzhou,
  operatorId,
  otherOperatorId,
} from '../../../testing/examples.ts';
import { openFeed } from '../../../testing/feed.ts';
import { startPlatform } from '../../../testing/test-platform.ts';
import { saveStations } from '../../asset-changes/save-stations.ts';
import type { Bill } from '../bills/bill.ts';
import { bookBills } from '../bills/book-bills.ts';
import { reconcileOrders } from '../disputes/check-claims.ts';
import { advanceOrders } from '../progress/advance-orders.ts';
import { sweepOrders } from '../progress/silent-orders.ts';

const platform = await startPlatform({ env: { EVCS_PRIVATE_PEERS: 'loopback' } });
afterAll(() => platform[Symbol.asyncDispose]());
await platform.addOperator(operatorId);
await saveStations(platform, { operatorId, stations: [aStation('S1')] });
const staff = await platform.signedIn('operations');
const operator = await platform.signedIn('operator', { kind: 'operator', operatorId });

const reason = 'Checked with the operator';
const book = async (...bills: Bill[]) =>
  (await bookBills(platform, { operatorId, source: 'feed', bills })).map(({ result }) => result);
async function read(orderNo: string, client = staff) {
  const { items } = await client.call(listOrders, { orderNo });
  return client.call(getOrder, { id: String(items[0]?.id) });
}
const totalsOn = async (day: string) =>
  (await staff.call(listOrders, { from: day, to: day })).totals;

test.for([
  [
    'ends before it starts',
    { endedAt: at('2026-06-01T08:00') },
    { endTime: '2026-06-01 10:00:00' },
  ],
  ['before 2010', { startedAt: new Date(0) }, { startTime: '2026-06-01T01:00:00Z' }],
  ['negative', { serviceFen: -800 }, { serviceFee: '8' }],
] as const)(
  'a bill held as %s is booked only with a corrected value',
  async ([cause, fault, correction]) => {
    const bill = aBill(cause, fault);
    expect(await book(bill)).toEqual(['held']);
    const { id, holdReason } = await read(cause);
    expect(holdReason).toContain(cause);
    expect(await staff.attempt(acceptHeldBill, { id, reason })).toMatchObject({
      code: 400,
      msg: expect.stringContaining(cause),
    });

    await staff.call(acceptHeldBill, { id, reason, ...correction });
    expect(await book(bill, aBill(cause))).toEqual(['repeated', 'repeated']);
    expect(await read(cause)).toMatchObject({
      status: 7,
      holdReason: null,
      log: [{ event: 9 }, { event: 10, actor: staff.username, reason }, { event: 11 }],
      conflicts: [{ state: 'replaced' }],
    });
  },
);

test('500 kWh in a minute is held, and is accepted once, by someone who saw that bill', async () => {
  await book(
    aBill('FAST', {
      startedAt: at('2026-02-01T09:00'),
      endedAt: at('2026-02-01T09:01'),
      energyWh: 500_000,
    }),
  );
  const { id, billedAt, waitsOn } = await read('FAST');
  expect(waitsOn).toBe('heldBill');
  const codeOf = async (input: object) =>
    (await staff.attempt(acceptHeldBill, { id, reason, ...input })).code;
  for (const bad of [
    { reason: ' ' },
    { totalAmount: '1.001' },
    { totalAmount: '1.00' },
    { endTime: '2026-02-30 09:00:00' },
  ]) {
    expect(await codeOf(bad)).toBe(400);
  }
  expect(await codeOf({ billedAt: '2026-06-15T11:00:00+08:00' })).toBe(409);
  expect(
    (await Promise.all([codeOf({ billedAt }), codeOf({ billedAt })])).toSorted(
      (a, b) => Number(a) - Number(b),
    ),
  ).toEqual([200, 409]);
  expect(await totalsOn('2026-02-01')).toMatchObject({ orders: 1, energyKwh: '500.000' });
});

test('a held bill that its operator corrected stays known', async () => {
  const held = aBill('FIXED', { energyWh: -1 });
  expect(await book(held, aBill('FIXED'), held)).toEqual(['held', 'booked', 'repeated']);
  expect(await book(held)).toEqual(['repeated']);
});

test('an accepted conflict moves the order to another month, and neither bill counts again', async () => {
  const first = aBill('MOVED', {
    startedAt: at('2026-03-31T22:00'),
    endedAt: at('2026-03-31T23:50'),
  });
  const second = { ...first, endedAt: at('2026-04-01T00:10'), serviceFen: 900, totalFen: 2700 };
  const third = { ...first, energyWh: 1 };
  expect(await book(first, second, third)).toEqual(['booked', 'conflict', 'conflict']);
  expect(await staff.call(listOrders, { conflict: 'waiting' })).toMatchObject({
    items: [{ orderNo: 'MOVED', hasConflict: true }],
    totals: { orders: 1 },
  });

  const { id, conflicts } = await read('MOVED');
  const [unwanted, wanted] = conflicts.map((conflict) => ({ id, reason, conflictId: conflict.id }));
  expect((await staff.attempt(acceptConflict, wanted)).code).toBe(200);
  expect((await staff.attempt(dismissConflict, unwanted)).code).toBe(200);
  expect((await staff.attempt(acceptConflict, unwanted)).code).toBe(409);

  expect(await book(first, second, third)).toEqual(['repeated', 'repeated', 'repeated']);
  expect(await totalsOn('2026-03-31')).toMatchObject({ orders: 0 });
  expect(await totalsOn('2026-04-01')).toMatchObject({ orders: 1, totalAmount: '27.00' });
  expect((await staff.call(listOrders, { conflict: 'waiting' })).total).toBe(0);
  const { log } = await read('MOVED', operator);
  expect(log).toContainEqual(expect.objectContaining({ event: 10, actor: null, reason }));
});

test('a bill is booked after a refused start, but is a conflict after staff cancelled or closed', async () => {
  const held = aBill('CANCELLED', { totalFen: -1 });
  await book(held);
  await advanceOrders(
    { ...platform, now: () => at('2026-06-15T09:00') },
    {
      operatorId,
      reports: [
        { kind: 'start', orderNo: 'REFUSED', ok: false },
        { kind: 'start', orderNo: 'SILENT', stage: 2 },
      ],
    },
  );
  const { id } = await read('SILENT');
  expect((await staff.attempt(closeSilentOrder, { id, reason })).code).toBe(409);
  await sweepOrders(platform);
  await staff.call(closeSilentOrder, { id, reason });
  await staff.call(cancelHeldBill, { id: (await read('CANCELLED')).id, reason });

  const bills = ['REFUSED', 'SILENT', 'CANCELLED'].map((orderNo) => aBill(orderNo));
  expect(await book(held, ...bills)).toEqual(['repeated', 'booked', 'conflict', 'conflict']);
  const { status, conflicts } = await read('SILENT');
  expect(status).toBe(-1);
  await staff.call(acceptConflict, { id, reason, conflictId: String(conflicts[0]?.id) });
  expect(await read('SILENT')).toMatchObject({ status: 7, totalAmount: '26.00' });
});

test('disputes are kept for both sides, and a late bill resolves its own', async () => {
  await book(
    aBill('D-same', { energyWh: 20_004 }),
    aBill('D-amount'),
    aBill('D-energy'),
    aBill('D-held', { energyWh: -1 }),
  );
  const claim = (orderNo: string, energyWh = 20_000, totalFen = 2600) => ({
    orderNo,
    energyWh,
    totalFen,
  });
  const check = (...orders: ReturnType<typeof claim>[]) =>
    reconcileOrders(platform, { operatorId, check: { checkNo: 'C1', orders } });
  const claims = [
    claim('D-same'),
    claim('D-lost'),
    claim('D-amount', 20_000, 2601),
    claim('D-energy', 20_010),
    claim('D-held'),
  ];
  const disputes = await check(...claims, claim('D-lost'));
  expect(disputes).toEqual(claims.slice(1).map((sent, index) => ({ ...sent, reason: index + 1 })));
  expect(await check(...claims)).toEqual(disputes);
  expect((await operator.call(listOrderDisputes, { state: 'open' })).total).toBe(4);
  expect((await read('D-amount')).dispute).toMatchObject({
    theirAmount: '26.01',
    ourAmount: '26.00',
  });

  await book(aBill('D-lost'));
  expect(await check(claim('D-amount'))).toEqual([]);
  const { items } = await staff.call(listOrderDisputes, { state: 'resolved', cityCode: hangzhou });
  expect(items.map(({ orderNo }) => orderNo).toSorted()).toEqual(['D-amount', 'D-lost']);
});

test("only those who may read members everywhere see a bill's phone, plate and VIN, masked", async () => {
  await book(
    aBill('OWNED', {
      details: { phone: '13812345678', plate: '浙AD12345', vin: 'LSVAU2180N2183294' },
    }),
  );
  expect((await read('OWNED')).customer).toEqual({
    phone: '138****5678',
    plate: expect.stringMatching(/^浙A\*+45$/),
    vin: expect.stringMatching(/^LSV\*+3294$/),
  });
  const cityStaff = await platform.signedIn('operations', {
    kind: 'regions',
    regionCodes: [hangzhou],
  });
  for (const client of [operator, cityStaff]) {
    expect(JSON.stringify(await read('OWNED', client))).not.toMatch(/138|浙A|LSV/);
  }
});

test("stopping a charge gives the operator's answer, be it yes, no or none", async () => {
  await using feed = await openFeed(platform);
  const simulator = await feed.link(otherOperatorId);
  const { orderNo } = await simulator.startCharge({ connectorCode: '0001011' });
  const stop = async (number: string) =>
    staff.attempt(stopCharge, { id: (await read(number)).id, reason });
  expect((await stop(orderNo)).data).toMatchObject({ accepted: true });
  expect(await read(orderNo)).toMatchObject({
    status: 3,
    log: [{ event: 3 }, { event: 5, reason }],
  });

  const official = await platform.signedIn('government');
  expect((await read(orderNo, official)).log[1]).toMatchObject({ actor: null, reason: null });

  const start = { kind: 'start', stage: 2, connectorCode: 'none' } as const;
  await advanceOrders(platform, {
    operatorId: otherOperatorId,
    reports: [{ ...start, orderNo: 'GHOST' }],
  });
  expect((await stop('GHOST')).data).toEqual({
    accepted: false,
    answer: 'There is no such device',
  });

  await advanceOrders(platform, { operatorId, reports: [{ ...start, orderNo: 'UNLINKED' }] });
  expect((await stop('UNLINKED')).code).toBe(409);
  expect(await read('UNLINKED')).toMatchObject({
    status: 2,
    log: [{}, { event: 5 }, { event: 7 }],
  });
});

test('a bill differs in whatever it contradicts, and in nothing that it leaves out', async () => {
  await saveStations(platform, { operatorId, stations: [aStation('S2')] });
  const span = { startedAt: at('2026-06-01T09:00'), endedAt: at('2026-06-01T10:00') };
  const periods = [{ ...span, energyWh: 20_000, servicePrice: 4000 }];
  const bill = aBill('WHOLE', { connectorCode: null, namedStation: 'S1', periods });
  const repeats = [
    { namedStation: '示例充电站 S1' },
    { namedStation: null, stopReason: null, periods: undefined },
    { electricityFen: null, serviceFen: null, periods: [span] },
  ].map((change) => ({ ...bill, ...change }));
  const others = [
    { stopReason: 3 },
    { namedStation: 'S2' },
    { periods: [{ ...span, servicePrice: 4001 }] },
  ].map((change) => ({ ...bill, ...change }));

  await book(bill);
  expect(new Set(await book(...repeats))).toEqual(new Set(['repeated']));
  expect(await book(...others)).toEqual(['conflict', 'conflict', 'conflict']);
  expect(new Set(await book(...others))).toEqual(new Set(['repeated']));
  expect((await read('WHOLE')).conflicts).toMatchObject([
    { periods: [{ servicePrice: '0.4001' }] },
    { stationName: '示例充电站 S2' },
    { stopReason: 3 },
  ]);
});

test('an accepted row keeps what its file has no column for, and staff vouch for its energy', async () => {
  await book(aBill('ROW'));
  const unstated = { electricityFen: null, serviceFen: null, totalFen: null, stopReason: null };
  const bills = [aBill('ROW', { ...unstated, connectorCode: null, energyWh: 500_000 })];
  await bookBills(platform, { operatorId, source: 'file', bills });
  const { id, conflicts } = await read('ROW');
  const decision = { id, reason, conflictId: String(conflicts[0]?.id) };
  expect(await staff.attempt(acceptConflict, decision)).toMatchObject({
    code: 400,
    data: { fields: { energyKwh: expect.stringContaining('more than the connector can deliver') } },
  });

  await staff.call(acceptConflict, { ...decision, energyKwh: '500' });
  expect(await read('ROW')).toMatchObject({
    energyKwh: '500.000',
    totalAmount: '26.00',
    connectorId: 'S1-1-1',
    stopReason: 0,
  });
});
