import { equipmentType, siteKind } from '@evcs/domain/enums';
import { describe, expect, test, vi } from 'vitest';
import {
  type Bill,
  type DialectName,
  dialectNames,
  dialects,
  Findings,
  type InterfaceName,
  interfaceNames,
  nameIn,
  type Progress,
  readInterfaceName,
  readRequest,
  type RequestOf,
  speaks,
  type Station,
  writeReply,
  writeRequest,
} from './index.ts';

const startedAt = new Date('2026-03-01T10:00:00+08:00');
const endedAt = new Date('2026-03-01T11:00:00+08:00');
const order = { orderNo: 'A1', connectorCode: 'C1', startedAt, energyWh: 12_340 };
const bill: Bill = {
  ...order,
  endedAt,
  electricityFen: 1005,
  serviceFen: 494,
  totalFen: 1499,
  stopReason: 0,
};
const progress: Progress = {
  ...order,
  stage: 2,
  connectorStatus: 3,
  currentA: 80,
  voltageA: 400,
  soc: 50,
  sampledAt: endedAt,
};

const stationWith = (site: number, pileType: number): Station => ({
  code: 'S1',
  operatorId: 'DEMO00001',
  name: '示例站',
  areaCode: '330106',
  address: '示例路',
  type: 1,
  status: 50,
  siteKind: site,
  position: { lng: 120.1, lat: 30.2 },
  details: { ownerId: 'DEMO00001', serviceTel: '400' },
  piles: [{ code: 'P1', type: pileType, ratedW: 60_000, connectors: [] }],
});

function thereAndBack<Name extends InterfaceName>(
  name: Name,
  payload: RequestOf<Name>,
  writer: DialectName,
  reader = writer,
) {
  const text = writeRequest(name, payload, dialects[writer]);
  const findings = new Findings(dialects[reader]);
  const [read] = readRequest(name, text, findings).items;
  return { wire: JSON.parse(text), read, findings: findings.list };
}

describe.each(dialectNames)('%s', (name) => {
  const dialect = dialects[name];

  test('each of its interfaces is known by its own name', () => {
    const findings = new Findings(dialect);
    const spoken = interfaceNames.filter((each) => speaks(dialect, each));
    expect(spoken.map((each) => readInterfaceName(nameIn(dialect, each), findings))).toEqual(
      spoken,
    );
    expect(findings.list).toEqual([]);
  });

  test.each([
    ['notification_stationInfo', stationWith(siteKind.code.residential, equipmentType.code.other)],
    ['notification_stationInfo', stationWith(siteKind.code.roadside, equipmentType.code.v2g)],
    ['notification_stationStatus', { connectorCode: 'C1', status: 3 }],
    ['notification_equip_charge_status', progress],
    ['notification_charge_order_info', bill],
  ] as const)('%s reads back as it was written, without a finding', (push, payload) => {
    const { read, findings } = thereAndBack(push, payload, name);
    expect(read).toMatchObject(payload);
    expect(findings).toEqual([]);
  });

  test('no two of its codes mean the same', () => {
    const meanings = Object.values(dialect.codes).map(({ codes }) => Object.values(codes));
    expect(meanings.map((each) => [...new Set(each)])).toEqual(meanings);
  });
});

test("Shenzhen's codes mean something else in the standard, which notices the dialect", () => {
  const station = stationWith(siteKind.code.residential, equipmentType.code.v2g);
  const { wire, read, findings } = thereAndBack(
    'notification_stationInfo',
    station,
    'shenzhen',
    'standard',
  );
  expect(wire.StationInfo).toMatchObject({
    Construction: 5,
    EquipmentInfos: [{ EquipmentType: 5, EquipmentPower: 60 }],
  });
  expect(read?.siteKind).toBe(siteKind.code.industrialPark);
  expect(findings).toContainEqual({
    kind: 'otherDialect',
    field: 'shenzhen',
    example: 'EquipmentPower',
  });
});

test('Shenzhen writes a site that it has no code for as "other", and answers every push with Status', () => {
  const station = stationWith(siteKind.code.motorway, 1);
  expect(thereAndBack('notification_stationInfo', station, 'shenzhen').read?.siteKind).toBe(
    siteKind.code.other,
  );
  const reply = writeReply(
    'notification_equip_charge_status',
    { orderNo: 'A1', ok: true },
    dialects.shenzhen,
  );
  expect(JSON.parse(reply)).toMatchObject({ Status: 0, SuccStat: 0 });
});

test.each([
  ['suspended', 5, 2],
  ['endedAbnormally', 6, 4],
  ['failedToStart', 7, 4],
] as const)(
  "Zhejiang's %s is OrderStatus %i, and is read under any dialect",
  (mishap, status, stage) => {
    for (const reader of dialectNames) {
      const { wire, read } = thereAndBack(
        'notification_equip_charge_status',
        { ...progress, mishap },
        'zhejiang',
        reader,
      );
      expect(wire).toMatchObject({ OrderNo: 'A1', OrderStatus: status });
      expect(read).toMatchObject({ mishap, stage, energyWh: 12_340 });
    }
  },
);

test("Zhejiang's bill has bands in place of periods", () => {
  const periods = [{ startedAt, endedAt, energyWh: 12_340 }];
  const given = { ...bill, periods, periodCount: 1, peakWh: 12_340 };
  const { wire } = thereAndBack('notification_charge_order_info', given, 'zhejiang');
  expect(wire).toMatchObject({ TotalElect: 12.34, PeakElect: 12.34, TotalServiceMoney: 4.94 });
  expect([wire.ChargeDetails, wire.SumPeriod]).toEqual([undefined, undefined]);
});

test('a new table is all that a new dialect needs', async () => {
  vi.resetModules();
  const tables = await import('./dialects.ts');
  const invented = {
    ...dialects.standard,
    names: { notification_stationInfo: 'push_site' },
    fields: { station: { StationName: 'SiteTitle' } },
    omits: { station: ['ServiceTel'] },
  };
  Object.assign(tables.dialects, { invented });
  const fresh = await import('./index.ts');

  const text = fresh.writeRequest('notification_stationInfo', stationWith(1, 1), invented);
  expect(text).toContain('SiteTitle');
  expect(text).not.toContain('ServiceTel');
  const findings = new fresh.Findings(invented);
  const { items } = fresh.readRequest(
    fresh.readInterfaceName('push_site', findings),
    text,
    findings,
  );
  expect(items).toMatchObject([{ name: '示例站' }]);
  expect(findings.list).toEqual([]);
});
