import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import {
  explainMessage,
  FeedRefusal,
  Findings,
  type InterfaceName,
  interfaceNames,
  parseEnvelope,
  parseReply,
  readInterfaceName,
  readReply,
  readRequest,
  writeReply,
  writeRequest,
} from './index.ts';
import { bodyWith, keys, wireBill } from './testing/messages.ts';

vi.setConfig({ testTimeout: 30_000 });

const billName = 'notification_charge_order_info';
const statusName = 'notification_stationStatus';

function read<Name extends InterfaceName>(name: Name, payload: unknown) {
  const findings = new Findings();
  const result = readRequest(
    name,
    typeof payload === 'string' ? payload : JSON.stringify(payload),
    findings,
  );
  const kinds = [...new Set(findings.list.map(({ kind }) => kind))];
  return { ...result, item: result.items[0]!, kinds, findings: findings.list };
}

const bill = {
  orderNo: wireBill.StartChargeSeq,
  connectorCode: '001',
  startedAt: new Date('2026-03-01T02:00:00Z'),
  endedAt: new Date('2026-03-01T03:00:00Z'),
  energyWh: 12_340,
  electricityFen: 1005,
  serviceFen: 494,
  totalFen: 1499,
  stopReason: 0,
};
const { StartChargeSeq, ConnectorID, StartTime, EndTime } = wireBill;

test('a standard bill is read into our units and written back exactly', () => {
  expect(read(billName, wireBill)).toMatchObject({ items: [bill], kinds: [], isBatch: false });
  expect(read(billName, [wireBill, wireBill])).toMatchObject({
    items: [bill, bill],
    isBatch: true,
  });
  expect(JSON.parse(writeRequest(billName, bill))).toEqual(wireBill);
  expect(JSON.parse(writeReply(billName, { ...bill, confirmResult: 0 }))).toEqual({
    StartChargeSeq,
    ConnectorID,
    ConfirmResult: 0,
  });
});

const period = { DetailStartTime: StartTime, DetailEndTime: EndTime, DetailPower: 9 };
test.each<[string, object, object, string[]]>([
  ['numbers as strings', { TotalMoney: '14.99' }, {}, ['numberAsText']],
  [
    'an empty string for absent',
    { SumPeriod: '', TotalPower: '' },
    { energyWh: undefined },
    ['emptyValue', 'missingField'],
  ],
  ['other cases', { ConnectorID: undefined, connectorID: '001' }, {}, ['fieldName']],
  [
    'other spellings',
    { StartTime: null, StarTime: StartTime, TotalSeviceMoney: null, TotalServiceMoney: 4.94 },
    {},
    ['fieldName'],
  ],
  ['extra fields', { Colour: { a: [1] } }, {}, ['extraField']],
  ['omitted fields', { StopReason: undefined }, { stopReason: undefined }, ['missingField']],
  ['ids of 64 characters', { ConnectorID: '0'.repeat(64) }, { connectorCode: '0'.repeat(64) }, []],
  [
    'finer energy and money',
    { TotalPower: 12.345, TotalMoney: 1.005 },
    { energyWh: 12_345, totalFen: 101 },
    ['extraDecimals'],
  ],
  ['negative figures, for the caller to hold', { TotalMoney: -1 }, { totalFen: -100 }, []],
  [
    'details that disagree',
    { ChargeDetails: [period] },
    { periods: [expect.objectContaining({ energyWh: 9000 })] },
    ['detailsDisagree'],
  ],
  [
    'other time formats',
    { StartTime: '2026-03-01T02:00:00.000Z', EndTime: '2026/3/1 11:00' },
    {},
    ['timeFormat'],
  ],
  ['NUL in text', { LicensePlate: '浙A\u000012345' }, { plate: '浙A12345' }, ['textAltered']],
])('tolerates %s', (_, changes, expected, kinds) => {
  const result = read(billName, { ...wireBill, ...changes });
  expect(result.item).toEqual({ ...bill, ...expected });
  expect(result.kinds).toEqual(kinds);
});

test('an id sent as a number keeps every digit, and a code out of range is kept', () => {
  expect(
    read(
      statusName,
      '{"ConnectorStatusInfo":{"ConnectorID":12345678901234567890123456,"Status":9}}',
    ),
  ).toMatchObject({
    item: { connectorCode: '12345678901234567890123456', status: 9 },
    kinds: ['textAsNumber', 'unknownCode'],
  });
});

const state = { ConnectorID: '1', Status: 3 };
test.each([
  [state],
  [[state]],
  [[{ ConnectorStatusInfo: state }]],
  [{ ConnectorStatusInfo: [state] }],
  [{ ConnectorStatusInfos: [state] }],
  [{ StationStatusInfo: { ConnectorStatusInfos: [state] } }],
  [{ stationStatusInfo: { connectorStatusInfos: state } }],
])('a status may be wrapped as %j', (payload) => {
  expect(read(statusName, payload)).toMatchObject({
    items: [{ connectorCode: '1', status: 3 }],
    isBatch: false,
    kinds: ['wrapping'],
  });
});

test('a field beside a wrapping key is listed as not read', () => {
  const payload = { StationStatusInfo: { StationStatus: 5, ConnectorStatusInfos: [state] } };
  expect(read(statusName, payload)).toMatchObject({
    items: [{ connectorCode: '1', status: 3 }],
    kinds: expect.arrayContaining(['extraField']),
  });
});

test('paths are matched without case and by alias', () => {
  const names = [
    'notification_station_status',
    'check_charge_order',
    'Query_Token',
    'supervise_query_stations_info',
  ];
  expect(names.map((name) => readInterfaceName(name, new Findings()))).toEqual([
    statusName,
    'check_charge_orders',
    'query_token',
    'query_stations_info',
  ]);
  expect(() => readInterfaceName('constructor', new Findings())).toThrow('No such interface');
});

test.each([
  ['{"a":1,}', 'not JSON'],
  ['7', 'not a JSON object'],
  [[], 'no payload'],
  [{ ...wireBill, StartChargeSeq: ' ' }, 'StartChargeSeq is missing'],
  [{ ...wireBill, StartChargeSeq: 1.2e25 }, 'StartChargeSeq: 1.2e+25'],
  [{ ...wireBill, StartChargeSeq: 'x'.repeat(65) }, 'StartChargeSeq'],
  [{ ...wireBill, TotalMoney: 'free' }, 'TotalMoney: "free"'],
  [{ ...wireBill, TotalPower: 3e6 }, 'out of range: TotalPower'],
  [
    [wireBill, { ...wireBill, EndTime: '2026-02-30 00:00:00' }],
    'Data[1]: Unreadable or out of range: EndTime',
  ],
  [Array.from({ length: 1001 }, () => ({})), 'more than 1000'],
])('refusal %# is 4004 and names the cause', (payload, cause) => {
  expect(() => read(billName, payload)).toThrow(
    expect.objectContaining({ ret: 4004, message: expect.stringContaining(cause) }),
  );
});

const wireStation = {
  StationID: '007',
  StationStatus: 2,
  StationLng: 0,
  StationLat: 0,
  ParkNums: 0,
  BusineHours: '全天',
  AreaCodeCountryside: 330_106_001,
  OfficialRunTime: '2024-05-01 00:00:00',
  EquipmentInfos: [
    { EquipmentID: 'A', Power: 7.5, ConnectorInfos: { ConnectorID: '1', Power: 0 } },
    { EquipmentID: 'B', ConnectorInfos: [{ ConnectorID: '1' }, {}] },
  ],
};

test.each([[wireStation], [{ StationInfo: wireStation }], [{ StationInfos: [wireStation] }]])(
  'a pushed station keeps unknowns unknown, and both connectors of a clash (%#)',
  (payload) => {
    const { item, kinds } = read('notification_stationInfo', payload);
    const connectors = [{ code: '1', details: {} }];
    expect(item).toEqual({
      code: '007',
      townshipCode: '330106001',
      inServiceOn: '2024-05-01',
      details: { openingHours: '全天' },
      piles: [
        { code: 'A', ratedW: 7500, details: {}, connectors },
        { code: 'B', details: {}, connectors },
      ],
    });
    expect(kinds).toContain('entrySkipped');
  },
);

test('the supervision dialects are read as bills', () => {
  const figures = { Elect: 12.34, Money: 14.99, ElectMoney: 10.05, ServiceMoney: 4.94 };
  const OrderInfo = {
    StartChargeSeq,
    ConnectorID,
    StartTime,
    EndTime,
    ...figures,
    MobileNumber: 13_800_001_234,
  };
  const order = read('notification_orderInfo', { OrderInfo });
  expect(order.item).toEqual({ ...bill, stopReason: undefined, phone: '13800001234' });
  expect(order.findings).toEqual([
    { kind: 'textAsNumber', field: 'MobileNumber', example: 'MobileNumber: 138****1234' },
  ]);

  const bonus = { ...wireBill, TotalElecMoney: null, TotalSeviceMoney: null, MeterValueEnd: 100.5 };
  expect(read('notification_charge_order_info_for_bonus', bonus)).toMatchObject({
    item: { meterEndWh: 100_500 },
    kinds: [],
  });
});

test("Zhejiang's OrderNo is read, and echoed", () => {
  const { item } = read(billName, {
    OrderNo: 'Z1',
    StartTime,
    EndTime,
    TotalElect: 1,
    TotalServiceMoney: 0.405,
    PeakElect: 1,
  });
  expect(item).toMatchObject({ orderNo: 'Z1', energyWh: 1000, serviceFen: 41, peakWh: 1000 });
  expect(JSON.parse(writeReply(billName, { ...item, confirmResult: 0 }))).toMatchObject({
    OrderNo: 'Z1',
  });
  expect(
    read('notification_equip_charge_status', { OrderNo: 'Z1', OrderStatus: 2, SOC: 55.5 }).item,
  ).toEqual({
    orderNo: 'Z1',
    echoOrderNo: 'Z1',
    stage: 2,
    soc: 55.5,
  });
  expect(read(statusName, { ...state, UpdateTime: StartTime }).item.updatedAt).toEqual(
    bill.startedAt,
  );
});

function expectStorable(value: unknown): void {
  if (typeof value === 'string') expect(value.isWellFormed() && !value.includes('\0')).toBe(true);
  else if (typeof value === 'number') expect(Math.abs(value)).toBeLessThan(2 ** 31);
  else if (value instanceof Date) expect(value.getUTCFullYear()).toBeGreaterThanOrEqual(1900);
  else if (value) Object.values(value).forEach(expectStorable);
}

function readsOrRefuses(run: (findings: Findings) => unknown) {
  const findings = new Findings();
  let result;
  try {
    result = run(findings);
  } catch (error) {
    if (!(error instanceof FeedRefusal)) throw error;
    result = error.message;
  }
  expectStorable([result, findings.list]);
}

const nasty = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.string({ unit: 'binary' }),
  fc.constantFrom(
    'a\0',
    '\uD800',
    '1e999',
    2 ** 31,
    '0000-01-01 00:00:00',
    '2026-03-01 10:00+99:99',
    { isLosslessNumber: true },
  ),
);
const valid = {
  ...wireBill,
  ...wireStation,
  ...state,
  CheckOrderSeq: 'C',
  ChargeDetails: [period],
  Soc: 1,
  VIN: 'V',
  ChargeOrders: [],
  SuccStat: 0,
  StationInfos: undefined,
};
const damaged = fc.dictionary(fc.constantFrom(...Object.keys(valid), 'x\0', '__proto__'), nasty, {
  maxKeys: 3,
});

test('a damaged payload is read into storable values, or refused', async () => {
  await fc.assert(
    fc.property(fc.constantFrom(...interfaceNames), damaged, (name, damage) => {
      const text = JSON.stringify({ ...valid, ...damage });
      readsOrRefuses((findings) => readRequest(name, text, findings));
      readsOrRefuses((findings) => readReply(name, text, findings));
    }),
    { seed: 102, numRuns: 600 },
  );
});

test('any text is read or refused', async () => {
  const body = bodyWith();
  const spliced = fc
    .tuple(fc.nat(body.length), fc.nat(9), fc.string({ unit: 'binary-ascii', maxLength: 4 }))
    .map(([at, length, text]) => body.slice(0, at) + text + body.slice(at + length));
  await fc.assert(
    fc.property(fc.oneof(spliced, fc.json(), fc.string({ unit: 'binary' })), (text) => {
      readsOrRefuses((findings) => parseEnvelope(text, findings).operatorId);
      readsOrRefuses((findings) => parseReply(text, findings).ret);
      readsOrRefuses((findings) => readRequest(statusName, text, findings));
      expectStorable(explainMessage(text, keys));
    }),
    { seed: 102, numRuns: 200 },
  );
});

test('money and energy survive writing and reading', async () => {
  const units = fc.integer({ min: -200_000_000, max: 200_000_000 });
  await fc.assert(
    fc.property(units, units, (totalFen, tens) => {
      const sent = { ...bill, totalFen, energyWh: tens * 10 };
      expect(read(billName, writeRequest(billName, sent))).toMatchObject({ item: sent, kinds: [] });
    }),
    { seed: 102 },
  );
});
