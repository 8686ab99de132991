import { type Exchange, type Finding, Peer } from '@evcs/cec102';
import { expect, onTestFinished, test, vi } from 'vitest';
import { defaultStations, type SimulatorOptions, startSimulator } from './index.ts';
import { keysOf, startStandIn } from './testing/stand-in.ts';

vi.setConfig({ testTimeout: 30_000 });

const keys = { inbound: keysOf('a'), outbound: keysOf('b') };
const at = (minutes: number) =>
  new Date(Date.parse('2026-03-01T10:00:00+08:00') + minutes * 60_000);
const connectorCode = '0001011';
const billName = 'notification_charge_order_info';

async function setUp(options: Partial<SimulatorOptions> = {}) {
  const clock = { minutes: 0 };
  const now = () => at(clock.minutes);
  const platform = await startStandIn(keys.inbound, now, options.dialect);
  const operator = await startSimulator({
    operatorId: 'DEMO00001',
    keys,
    feedUrl: platform.url,
    now,
    ...options,
  });
  onTestFinished(async () => {
    await operator.close();
    await platform.close();
  });
  const findings: Finding[] = [];
  const peerOptions = {
    baseUrl: operator.url,
    operatorId: 'PLATFORM1',
    keys: keys.outbound,
    http: fetch,
    dialect: options.dialect,
  };
  const peer = new Peer({
    ...peerOptions,
    onExchange: (exchange) => findings.push(...exchange.findings),
  });
  const tickAt = (minutes: number) => {
    clock.minutes = minutes;
    return operator.tick();
  };
  return { clock, platform, operator, peer, peerOptions, findings, tickAt };
}

test('serves stations by page and by change, and their states', async () => {
  const { clock, operator, peer, findings } = await setUp();
  const page = await peer.call('query_stations_info', { page: 2, pageSize: 2 });
  expect(page).toMatchObject({ page: 2, pageCount: 2, total: 3, stations: [defaultStations[2]] });

  clock.minutes = 5;
  operator.saveStation({ ...defaultStations[0]!, name: '示例新站名' });
  operator.removeStation('0002');
  operator.expireTokens();
  expect((await peer.call('query_stations_info', { changedSince: at(1) })).stations).toMatchObject([
    { name: '示例新站名' },
  ]);
  await operator.setStatus(connectorCode, 255);
  const { stations } = await peer.call('query_station_status', { stationCodes: ['0001', '0002'] });
  expect(stations).toMatchObject([{ connectors: [{ status: 255 }, { status: 1 }, { status: 1 }] }]);
  expect(await peer.call('query_equip_auth', { authNo: 'A', connectorCode })).toMatchObject({
    ok: false,
    failReason: 2,
  });
  expect(findings).toEqual([]);
});

test('the platform starts, watches and stops a charge', async () => {
  const { platform, operator, peer, findings, tickAt } = await setUp();
  const order = { orderNo: 'P1', connectorCode };
  await operator.pushStations();
  expect(
    (await peer.call('query_equip_business_policy', { policyNo: 'B', connectorCode })).periods,
  ).toEqual([{ fromSecond: 0, electricityPrice: 8000, servicePrice: 4000 }]);
  expect(await peer.call('query_start_charge', order)).toMatchObject({ ok: true, stage: 1 });
  expect(await peer.call('query_start_charge', { ...order, orderNo: 'P2' })).toMatchObject({
    ok: false,
  });
  await tickAt(10);
  expect(await peer.call('query_equip_charge_status', order)).toMatchObject({
    stage: 2,
    energyWh: 8000,
  });
  expect(await peer.call('query_stop_charge', order)).toMatchObject({ ok: true });
  expect(await peer.call('query_stop_charge', order)).toMatchObject({ ok: false, failReason: 3 });
  await tickAt(11);

  expect(platform.received.map(({ name }) => name.replace('notification_', ''))).toEqual([
    'stationInfo',
    'stationInfo',
    'stationInfo',
    'start_charge_result',
    'stationStatus',
    'equip_charge_status',
    'stop_charge_result',
    'stationStatus',
    'charge_order_info',
  ]);
  expect(platform.bills.get('P1')).toMatchObject({
    endedAt: at(10),
    energyWh: 8000,
    totalFen: 960,
    stopReason: 1,
  });
  const day = '2026-03-01';
  const { stats } = await peer.call('query_station_stats', {
    stationCode: '0001',
    from: day,
    to: day,
  });
  expect(stats).toMatchObject({ energyWh: 8000, piles: [{ energyWh: 8000 }, { energyWh: 0 }] });
  expect([...findings, ...platform.findings]).toEqual([]);
});

test("plays the caller's charges to the fen, and reconciles a lost bill", async () => {
  const { platform, operator, tickAt } = await setUp({ faults: { loseBillsOf: ['0002'] } });
  const figures = { energyWh: 12_340, electricityFen: 1111, serviceFen: 493 };
  const charges = [
    { orderNo: 'A', connectorCode, startedAt: at(-5), endedAt: at(7), ...figures },
    { orderNo: 'B', connectorCode, startedAt: at(8), endedAt: at(20), ...figures },
    { orderNo: 'C', connectorCode: '0002011', startedAt: at(1), endedAt: at(9), ...figures },
  ];
  operator.follow(() => charges);
  for (const minutes of [0, 2, 30, 40]) await tickAt(minutes);
  expect(platform.payloadsOf(billName)).toMatchObject(charges.slice(0, 2));
  expect((await operator.checkOrders(at(0), at(60))).disputes).toEqual([
    { orderNo: 'C', energyWh: 12_340, totalFen: 1604, reason: 1 },
  ]);
});

test('a bill is sent again until it is accepted, and outlasts a silence', async () => {
  const { platform, operator, peer, tickAt } = await setUp({ faults: { silent: true } });
  const { orderNo } = await operator.startCharge({ connectorCode });
  await operator.finish(orderNo, { totalFen: -1 });
  await expect(peer.token()).rejects.toMatchObject({ kind: 'httpStatus' });
  expect(platform.received).toEqual([]);
  operator.faults.silent = false;
  for (const minutes of [3, 4, 6, 9, 12]) await tickAt(minutes);
  expect(platform.received.map(({ name }) => name)).toEqual([billName, billName]);
  expect(operator.waitingPushes()).toBe(0);
});

test('late, repeated, shuffled and slow', async () => {
  const { platform, operator, peerOptions, tickAt } = await setUp({
    faults: { late: true, repeated: true, shuffled: true },
  });
  for (const status of [0, 1, 2, 3, 4]) await operator.setStatus(connectorCode, status);
  await tickAt(9);
  expect(platform.received).toEqual([]);
  await tickAt(11);
  const inOrder = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4].map((status) =>
    JSON.stringify({ connectorCode, status }),
  );
  const sent = platform.received.map(({ payload }) => JSON.stringify(payload));
  expect(sent).not.toEqual(inOrder);
  expect(sent.toSorted()).toEqual(inOrder);

  operator.faults.slow = true;
  await expect(new Peer({ ...peerOptions, timeoutMs: 50 }).token()).rejects.toMatchObject({
    kind: 'timeout',
  });
});

test('a seed gives the same charges, and playing ticks by itself', async () => {
  async function billsOf(seed: number) {
    const { clock, platform, operator } = await setUp({ seed });
    operator.play({ everyMs: 5 });
    clock.minutes = 60;
    await vi.waitUntil(() => platform.bills.size > 0, { timeout: 20_000 });
    await operator.tick();
    return [...platform.bills.values()];
  }
  const bills = await billsOf(7);
  expect(await billsOf(7)).toEqual(bills);
  expect(await billsOf(8)).not.toEqual(bills);
});

test("Zhejiang's operator reports a charge as progress, and bills it by band with four decimals", async () => {
  const sent: Exchange[] = [];
  const { clock, platform, operator } = await setUp({
    dialect: 'zhejiang',
    onExchange: (exchange) => sent.push(exchange),
  });
  const figures = { energyWh: 30_000, electricityFen: 2400, serviceFen: 1200 };
  await operator.startCharge({ orderNo: 'Z', connectorCode, endedAt: at(90), ...figures });
  await operator.reportMishap('Z', 'suspended');
  clock.minutes = 90;
  await operator.finish('Z');

  const wire = sent.map(({ request }) => JSON.parse(request));
  expect(wire.flatMap(({ OrderStatus }) => OrderStatus ?? [])).toEqual([2, 5, 4]);
  expect(sent.at(-1)?.url).toMatch(/supervise_notification_charge_order_info$/);
  expect(wire.at(-1)).toMatchObject({
    EquipmentOwnerID: 'DEMO00001',
    StationID: '0001',
    TotalElecMoney: 24.0023,
    TotalServiceMoney: 11.9977,
    PeakElect: 20,
    ValleyElect: 10,
    PaymentAmount: 36,
    StopReason: '0',
  });
  expect(platform.bills.get('Z')).toMatchObject(figures);
  expect(platform.findings.filter(({ kind }) => kind !== 'extraField')).toEqual([]);
});

test("Zhejiang's operator serves tariffs and companies, and refuses what its dialect lacks", async () => {
  const companies = ['A', 'B', 'C'].map((code) => ({ code, name: `示例${code}` }));
  const { peer, peerOptions } = await setUp({ dialect: 'zhejiang', companies });
  const { stations } = await peer.call('query_stations_info', {});
  expect(stations?.[0]?.tariff).toMatchObject([{ fromSecond: 0, electricityPrice: 8000 }]);
  expect((await peer.call('query_operator_info', { page: 2, pageSize: 2 })).companies).toEqual([
    companies[2],
  ]);
  await expect(peer.call('query_start_charge', { orderNo: 'P', connectorCode })).rejects.toThrow(
    'No such interface',
  );
  const standard = new Peer({ ...peerOptions, dialect: 'standard' });
  await expect(standard.call('query_stations_info', {})).rejects.toThrow('No such interface');
});

test("Zhejiang's operator pushes all its stations' power every quarter of an hour", async () => {
  const { platform, operator, tickAt } = await setUp({ dialect: 'zhejiang' });
  await operator.startCharge({ connectorCode, endedAt: at(20) });
  for (const minutes of [0, 14, 15, 29, 30]) await tickAt(minutes);
  const quarter = (minutes: number, watts: number) => [
    { stationCode: '0001', at: at(minutes), watts, piles: [{ watts }, { watts: 0 }] },
    { stationCode: '0002', watts: 0 },
    { stationCode: '0003', watts: 0 },
  ];
  expect(platform.payloadsOf('notification_realtime_power_info')).toMatchObject([
    ...quarter(0, 48_000),
    ...quarter(15, 48_000),
    ...quarter(30, 0),
  ]);
});

test("Shenzhen's operator has its own path and pile fields, and raises and clears alarms", async () => {
  const { clock, platform, operator, peer, findings } = await setUp({ dialect: 'shenzhen' });
  expect(operator.url).toMatch(/\/shevcs\/v1$/);
  const { stations } = await peer.call('query_stations_info', {});
  expect(stations?.[0]?.piles?.[0]).toMatchObject({ status: 50, ratedW: 120_000 });
  expect((await peer.call('query_station_status', { stationCodes: ['0001'] })).total).toBe(1);

  const alarm = { connectorCode, code: '101', level: 1 };
  await operator.raiseAlarm(alarm);
  clock.minutes = 5;
  await operator.clearAlarm(alarm);
  expect(platform.payloadsOf('notification_alarmInfo')).toMatchObject([
    { ...alarm, stationCode: '0001', pileCode: '000101', isRaised: true, at: at(0) },
    { ...alarm, isRaised: false, at: at(5) },
  ]);
  expect([...findings, ...platform.findings]).toEqual([]);
  await expect(operator.pushPower()).rejects.toThrow('Shenzhen has no');
});
