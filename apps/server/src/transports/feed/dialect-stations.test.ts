import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import {
  checkSignature,
  decrypt,
  type DialectName,
  Findings,
  parseEnvelope,
  sealReply,
} from '@evcs/cec102';
import { getStationTariff } from '@evcs/contract/asset-details';
import { getStationOverview, listStations } from '@evcs/contract/assets';
import { listConnectors, listPiles } from '@evcs/contract/equipment';
import { listOrders } from '@evcs/contract/orders';
import { listOwnerOptions } from '@evcs/contract/owner-options';
import { editOwner, listOwners } from '@evcs/contract/owners';
import { pullNow } from '@evcs/contract/pulls';
import { equipmentType, siteKind } from '@evcs/domain/enums';
import { afterAll, expect, test } from 'vitest';
import { importLocalFile } from '../../modules/imports/run/import-file.ts';
import { setOutbound } from '../../modules/operators/keys/set-outbound.ts';
import { transact } from '../../platform/db/transact.ts';
import { sampleFile } from '../../platform/sheets/sample-files.ts';
import { ningbo, xihu, yinzhou } from '../../testing/examples.ts';
import { startFeedScene, wireBill } from '../../testing/feed-scene.ts';

const { platform, admin, newOperator, close } = await startFeedScene({
  EVCS_PRIVATE_PEERS: 'loopback',
});
afterAll(close);
const creditCode = '91350100M000100Y43';

async function start(dialect?: DialectName) {
  const operator = await newOperator();
  const { operatorId } = operator;
  await operator.change({ linkOptions: { dialect } });
  const stations = async () =>
    (await admin.call(listStations, { operatorId, sort: 'stationId' })).items;
  const firstId = async () => (await stations())[0]!.id;
  return {
    ...operator,
    stations,
    send(fields: object) {
      const station = {
        OperatorID: operatorId,
        StationID: 'A',
        StationName: '示例站',
        AreaCode: xihu,
        StationStatus: 50,
        ...fields,
      };
      return operator.push('notification_stationInfo', JSON.stringify({ StationInfo: station }));
    },
    sendFile: (content: string | Buffer) =>
      importLocalFile(platform, 'stations', { operatorId, path: sampleFile(content) }),
    overview: async () => admin.call(getStationOverview, { id: await firstId() }),
    tariff: async (tariff?: string) =>
      admin.call(getStationTariff, { id: await firstId(), tariff }),
    piles: async () => (await admin.call(listPiles, { operatorId })).items,
    connectors: async () => (await admin.call(listConnectors, { operatorId })).items,
    owners: async () => (await admin.call(listOwners, { operatorId, sort: 'code' })).items,
    kinds: async () => (await operator.quality()).items.map(({ kind }) => kind),
  };
}

const zhejiangStation = {
  EquipmentOwnerID: 'MB0000009',
  StationUniqueID: '330106UA',
  AreaCodeCountryside: '330106003000',
  Construction: 12,
  ElectricityAccountID: '3300000000777',
  Capacity: 800.1234,
  PolicyInfos: [
    { StartTime: '080000', EndTime: '215959', ElecFee: 1.0203, ServiceFee: 0.5 },
    { StartTime: '220000', EndTime: '075959', ElecFee: 0.3001, ServiceFee: 0.25 },
  ],
  EquipmentInfos: [
    {
      EquipmentID: 'P1',
      EquipmentUniqueID: 'UP1',
      EquipmentManufacturerNumber: 'SN-0042',
      EquipmentType: 6,
      EquipmentStatus: 50,
      Power: 60,
      ConnectorInfos: [
        { ConnectorID: 'P1C1', ConnectorUniqueID: 'UC1', Power: 60, OperateStatus: 50 },
        { ConnectorID: 'P1C2', ConnectorUniqueID: 'UC2', Power: 60, OperateStatus: 5 },
      ],
    },
  ],
};

test('a Zhejiang station keeps its codes and tariff, and its closed connector is not in service', async () => {
  const operator = await start('zhejiang');
  await operator.send(zhejiangStation);
  expect(await operator.overview()).toMatchObject({
    ownerCode: 'MB0000009',
    uniqueId: '330106UA',
    townshipCode: '330106003000',
    gridAccount: '3300000000777',
    capacityKva: 800.1234,
    connectorCount: 1,
  });
  expect(await operator.piles()).toMatchObject([
    { type: equipmentType.code.v2g, details: { uniqueId: 'UP1', serialNumber: 'SN-0042' } },
  ]);
  expect(await operator.connectors()).toMatchObject([
    { service: 'inService', reportedStatus: 50, details: { uniqueId: 'UC1' } },
    { service: 'closed', reportedStatus: 5 },
  ]);
  expect((await operator.tariff()).periods).toMatchObject([
    { fromSecond: 0, toSecond: 8 * 3600, totalPrice: '0.5501' },
    { toSecond: 22 * 3600, electricityPrice: '1.0203', servicePrice: '0.5000' },
    { toSecond: 86_400, totalPrice: '0.5501' },
  ]);
});

test('a Shenzhen station is residential, and its scrapped and closed piles are not in service', async () => {
  const operator = await start('shenzhen');
  const pile = (EquipmentID: string, EquipmentStatus: number, EquipmentPower: number) => ({
    EquipmentID,
    EquipmentStatus,
    EquipmentPower,
    ConnectorInfos: [{ ConnectorID: `${EquipmentID}C1` }],
  });
  await operator.send({
    Construction: 5,
    EquipmentInfos: [pile('P1', 7, 60), pile('P2', 5, 11), pile('P3', 50, 30)],
  });
  expect(await operator.stations()).toMatchObject([
    { siteKind: siteKind.code.residential, pileCount: 1, connectorCount: 1, ratedKw: 30 },
  ]);
  expect(await operator.piles()).toMatchObject([
    { reportedStatus: 7, service: 'scrapped' },
    { reportedStatus: 5, service: 'closed', ratedKw: 11 },
    { service: 'inService' },
  ]);
});

test('only a changed tariff is a new version', async () => {
  const operator = await start('zhejiang');
  const price = (ElecFee: number, more: object = {}) => ({
    StartTime: '000000',
    ElecFee,
    ServiceFee: 0.4,
    ...more,
  });
  await operator.send({ PolicyInfos: [price(0.5, { StartDate: '2026-01-01' })] });
  await operator.send({
    PolicyInfos: [price(0.5, { StartDate: '2026-01-01', EndTime: '235959' })],
  });
  await operator.send({});
  await operator.send({ PolicyInfos: [] });
  await operator.send({ PolicyInfos: [price(6)] });
  await operator.send({
    PolicyInfos: [
      price(0.6, { ChargingType: 1 }),
      price(0.9, { ChargingType: 2, EndDate: '2026-06-14' }),
    ],
  });
  await operator.send({ PolicyInfos: [price(0.7, { StartDate: '2026-07-01' })] });

  const { periods, versions } = await operator.tariff();
  expect(periods).toMatchObject([{ kind: 1, totalPrice: '1.0000' }]);
  expect(versions).toMatchObject([
    { state: 'coming', since: '2026-07-01', lastDay: null },
    { state: 'current', since: '2026-06-15', lastDay: '2026-06-30' },
    { state: 'replaced' },
    { state: 'past', since: '2026-01-01', lastDay: '2026-06-14' },
  ]);
  expect((await operator.tariff(versions[3]!.id)).periods).toMatchObject([
    { totalPrice: '0.9000' },
  ]);

  const other = await start();
  await other.send({});
  expect(await other.tariff(versions[3]!.id)).toEqual({ periods: [], versions: [] });
});

test.each(['zhejiang', 'standard'] as const)(
  'a hosted station has its owner, under the dialect %s',
  async (dialect) => {
    const operator = await start(dialect);
    const { operatorId } = operator;
    const piles = [{ EquipmentID: 'P1', ConnectorInfos: [{ ConnectorID: '0001011' }] }];
    await operator.send({
      OperatorID: 'MC0000001',
      EquipmentOwnerID: 'MB0000001',
      EquipmentInfos: piles,
    });
    await operator.send({ StationID: 'B', OperatorID: 'MC0000001' });
    await operator.send({
      StationID: 'C',
      OperatorID: 'MC0000001',
      EquipmentOwnerID: operatorId,
      AreaCode: yinzhou,
    });
    await operator.send({ StationID: 'D', EquipmentOwnerID: '999999999' });
    await operator.send({ StationID: 'E' });
    await operator.push('notification_charge_order_info', wireBill('O1'));

    expect(await operator.overview()).toMatchObject({
      operatorId,
      ownerCode: 'MB0000001',
      details: { hostedOperatorId: 'MC0000001' },
    });
    expect(await operator.owners()).toMatchObject([
      { code: '999999999', name: 'A private person', stations: 1, editable: false },
      { code: operatorId, name: expect.any(String), stations: 1 },
      { code: 'MB0000001', name: null, stations: 1 },
      { code: 'MC0000001', stations: 2 },
    ]);
    expect((await operator.kinds()).includes('foreignOperator')).toBe(dialect === 'standard');
    for (const [owner, stations, orders] of [
      ['MB0000001', 1, 1],
      ['MC0000001', 2, 0],
      [operatorId, 1, 0],
    ] as const) {
      expect((await admin.call(listStations, { operatorId, owner })).total).toBe(stations);
      expect((await admin.call(listOrders, { operatorId, owner })).total).toBe(orders);
    }
    const options = await admin.call(listOwnerOptions, {
      operatorId,
      q: 'private',
      chosen: 'MB0000001',
    });
    expect(options.map(({ code }) => code)).toEqual(['MB0000001', '999999999']);

    const regional = await platform.signedIn('operations', {
      kind: 'regions',
      regionCodes: [ningbo],
    });
    const { items } = await regional.call(listOwners, { operatorId });
    expect(items).toMatchObject([{ code: 'MC0000001', stations: 1, editable: false }]);
    expect((await regional.attempt(editOwner, { ...items[0], name: 'x' })).code).toBe(403);
    const [person] = await operator.owners();
    expect((await admin.attempt(editOwner, { ...person, name: 'x' })).code).toBe(409);
  },
);

test('a full pull names the owners where the dialect lists them, and what was typed stays', async () => {
  const operator = await start('zhejiang');
  const { operatorId, keys } = operator;
  const companies = [
    { OperatorID: 'MB0000001', OperatorName: '甲公司', OperatorUSCID: creditCode },
    { OperatorID: 'MB0000002', OperatorName: '乙公司', OperatorUSCID: '123' },
  ];
  const asked: number[] = [];
  await using server = createServer((request, response) => {
    void text(request).then((body) => {
      const findings = new Findings();
      const signed = checkSignature(parseEnvelope(body, findings), [keys.outbound], findings);
      const { PageNo } = JSON.parse(decrypt(signed, findings));
      const isOwners = request.url?.endsWith('/supervise_query_operator_info');
      if (isOwners) asked.push(PageNo);
      // It gives one company a page, says that there is one page, and repeats the last.
      const reply = request.url?.endsWith('query_token')
        ? { SuccStat: 0, AccessToken: 'token', TokenAvailableTime: 7200 }
        : isOwners
          ? { PageCount: 1, List: [companies[Math.min(PageNo, 2) - 1]] }
          : { StationInfos: [{ StationID: 'A', AreaCode: xihu, EquipmentOwnerID: 'MB0000001' }] };
      return response.end(sealReply(JSON.stringify(reply), keys.outbound));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const baseUrl = `http://127.0.0.1:${Object(server.address()).port}/evcs/v1`;
  await transact(platform.db, (tx) =>
    setOutbound(tx, platform, operatorId, { baseUrl, keys: keys.outbound, approved: true }),
  );
  async function pull() {
    await admin.call(pullNow, { id: operatorId, kind: 'allStations' });
    await platform.runJobs();
  }

  await pull();
  expect(asked).toEqual([1, 2, 3]);
  expect(await operator.owners()).toMatchObject([
    { name: '甲公司', creditCode, stations: 1 },
    { name: '乙公司', creditCode: null, stations: 0 },
  ]);
  expect((await operator.quality()).items.map(({ field }) => field)).toContain('OperatorUSCID');

  const itself = await platform.signedIn('operator', { kind: 'operator', operatorId });
  const [first] = await operator.owners();
  expect(
    (await itself.attempt(editOwner, { ...first, creditCode: '91350100M000100Y44' })).code,
  ).toBe(400);
  await itself.call(editOwner, { ...first!, name: '甲能源' });
  expect((await itself.attempt(editOwner, { ...first, name: '过时' })).code).toBe(409);
  companies[0]!.OperatorName = '甲集团';
  await pull();
  expect(await operator.stations()).toMatchObject([
    { ownerName: '甲能源', ownerCreditCode: creditCode },
  ]);
  await itself.call(editOwner, { ...(await operator.owners())[0]!, name: null });
  expect(await operator.stations()).toMatchObject([{ ownerName: '甲集团' }]);

  await operator.change({ linkOptions: {} });
  await pull();
  expect(asked).toHaveLength(6);
});

test('our exports carry the details, and import again with no change', async () => {
  const operator = await start('zhejiang');
  const { operatorId } = operator;
  await operator.send(zhejiangStation);
  await operator.send({ StationID: 'B', StationName: '乙站' });
  await operator.send({ StationID: 'C', StationName: '丙站', EquipmentOwnerID: '999999999' });
  await admin.call(editOwner, { ...(await operator.owners())[2]!, name: '甲能源', creditCode });
  const app = await platform.server('operations');
  const stored = () => platform.db.selectFrom('owners').selectAll().orderBy('id').execute();
  const before = await stored();

  for (const language of ['zh', 'en']) {
    for (const [{ path }, detail] of [
      [listStations, '3300000000777'],
      [listPiles, 'SN-0042'],
      [listConnectors, 'UC2'],
    ] as const) {
      const { body } = await app.inject({
        url: `/api${path}/export?operatorId=${operatorId}`,
        headers: { token: admin.token, 'accept-language': language },
      });
      expect(body).toContain(detail);
      expect(await operator.sendFile(body)).toMatchObject({
        questions: [],
        created: 0,
        updated: 0,
        rejected: 0,
      });
    }
  }
  expect(await stored()).toEqual(before);
});

test('a file gives the same details, and its owner is found by name', async () => {
  const operator = await start();
  const header =
    '站点编号,站点名称,区县,设备所属方,所属方信用代码,乡镇街道代码,站点全省唯一编码,用电户号,报装容量(kVA),桩号,出厂编号,充电桩使用状态,充电桩状态,枪编码,充电枪使用状态';
  const rows = [
    `A,甲站,西湖区,甲公司,${creditCode},330106003000,UA,3300000000777,630,PILE1,SN1,正常,空闲,PILE1C1,停用`,
    `A,甲站,西湖区,甲公司,${creditCode},330106003000,UA,3300000000777,630,PILE2,SN2,报废,空闲,PILE2C1,`,
  ];
  expect(await operator.sendFile([header, ...rows].join('\n'))).toMatchObject({
    questions: [],
    created: 1,
    rejected: 0,
  });
  expect(await operator.stations()).toMatchObject([
    {
      ownerName: '甲公司',
      ownerCreditCode: creditCode,
      townshipCode: '330106003000',
      uniqueId: 'UA',
      gridAccount: '3300000000777',
      capacityKva: 630,
      pileCount: 1,
    },
  ]);
  expect(await operator.piles()).toMatchObject([
    { details: { serialNumber: 'SN1' } },
    { service: 'scrapped' },
  ]);
  expect((await operator.connectors())[0]).toMatchObject({ service: 'closed' });

  await operator.sendFile(
    '站点编号,站点名称,区县,所属方编码,所属方名称\nB,乙站,西湖区,MB0000002,乙公司',
  );
  await operator.sendFile(
    '站点编号,站点名称,区县,设备所属方,报装容量(kW)\nC,丙站,西湖区,乙公司,500',
  );
  expect((await operator.stations())[2]).toMatchObject({
    ownerCode: 'MB0000002',
    capacityKva: null,
  });

  const bad = await operator.sendFile(
    [
      '站点编号,站点名称,区县,设备所属方,所属方信用代码',
      'D,丁站,西湖区,丁公司,91350100M000100Y44',
      `E,戊站,西湖区,,${creditCode}`,
      `F,己站,西湖区,己公司,${creditCode}`,
      'G,庚站,西湖区,己公司,913300000000000090',
    ].join('\n'),
  );
  expect(bad.rejectedRows).toMatchObject(
    [2, 3, 5].map((line) => ({ line, field: 'ownerCreditCode' })),
  );
});
