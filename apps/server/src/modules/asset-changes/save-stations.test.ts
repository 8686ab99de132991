import { stationStatus } from '@evcs/domain/enums';
import { scrapped } from '../assets/history/periods.ts';
import { getAnalysis } from '@evcs/contract/stats';
import { getStation, listStations } from '@evcs/contract/assets';
import { listOrders } from '@evcs/contract/orders';
import { expect, test } from 'vitest';
import {
  aBill,
  aStation,
  hangzhou,
  ningbo,
  operatorId,
  xihu,
  yinzhou,
} from '../../testing/examples.ts';
import { startPlatform } from '../../testing/test-platform.ts';
import type { StationDraft } from '../assets/register/station-draft.ts';
import { bookBills } from '../orders/bills/book-bills.ts';
import { saveStations } from './save-stations.ts';

async function start() {
  const platform = await startPlatform();
  await platform.addOperator(operatorId);
  const admin = await platform.signedIn('admin');
  const save = (...stations: StationDraft[]) => saveStations(platform, { operatorId, stations });
  return {
    ...platform,
    admin,
    save,
    list: (input = {}) => admin.call(listStations, { sort: 'stationId', ...input }),
  };
}

test('says what changed, and keeps what a draft leaves out', async () => {
  await using platform = await start();
  expect(await platform.save(aStation('007'))).toEqual([
    { code: '007', result: 'created', warnings: [], cityCode: '330100', countyCode: '330106' },
  ]);
  expect(await platform.save(aStation('007'))).toMatchObject([{ result: 'unchanged' }]);
  expect(await platform.save({ code: '007', city: '杭州' })).toMatchObject([
    { result: 'unchanged' },
  ]);
  expect(
    await platform.save({
      code: '007',
      piles: [{ code: 'P2', connectors: [{ code: 'C2', ratedW: 7000 }] }],
    }),
  ).toMatchObject([{ result: 'updated' }]);

  const [station] = (await platform.list()).items;
  expect(station).toMatchObject({
    stationId: '007',
    countyCode: xihu,
    pileCount: 2,
    pilesDeclared: false,
    connectorCount: 2,
    ratedKw: 67,
  });
  expect(await platform.admin.call(getStation, { id: station?.id ?? '' })).toEqual(station);
});

test('a declared count invents no piles, and what is unknown stays null', async () => {
  await using platform = await start();
  await platform.save({ name: '甲站', address: '某路 1 号', city: '宁波', declaredPiles: 6 });
  expect(await platform.save({ name: '甲站', address: '某路 1 号' })).toMatchObject([
    { result: 'unchanged' },
  ]);
  expect(await platform.list()).toMatchObject({
    items: [
      { cityCode: ningbo, pileCount: 6, pilesDeclared: true, connectorCount: null, ratedKw: null },
    ],
    totals: { stations: 1, piles: 6, declaredPiles: 6, connectors: null, ratedKw: null },
  });
});

test('the county comes from the area code, else the named place, else the position', async () => {
  await using platform = await start();
  const westLake = { lng: 120.13, lat: 30.259 };
  const outcomes = await platform.save(
    { code: '1', areaCode: yinzhou, city: '杭州', position: westLake },
    { code: '2', city: '义乌', position: westLake },
    { code: '3', city: '杭州', position: westLake },
    { code: '4', city: '宁波', position: westLake },
    { code: '5', position: { lng: 116.4, lat: 39.9 } },
  );
  expect(
    (await platform.list()).items.map(({ cityCode, countyCode }) => [cityCode, countyCode]),
  ).toEqual([
    [ningbo, yinzhou],
    ['330700', '330782'],
    [hangzhou, xihu],
    [ningbo, null],
    [null, null],
  ]);
  expect(outcomes.map(({ warnings }) => warnings.map(({ kind }) => kind))).toEqual([
    ['positionElsewhere'],
    [],
    [],
    [],
    ['unknownPlace'],
  ]);
});

test('a connector id that another pile has is reported, and overwrites nothing', async () => {
  await using platform = await start();
  const pile = (code: string, ratedW: number) => ({ code, connectors: [{ code: '1', ratedW }] });
  const [outcome] = await platform.save(
    aStation('S1', { piles: [pile('P1', 7000), pile('P2', 60_000)] }),
  );
  expect(outcome?.warnings).toMatchObject([{ kind: 'idClash' }]);
  expect((await platform.list()).items).toMatchObject([
    { pileCount: 2, connectorCount: 1, ratedKw: 7 },
  ]);
});

test('a pile moves, without its orders, once its own station has let it go', async () => {
  await using platform = await start();
  const { piles } = aStation('S1');
  const heir = aStation('S2', { areaCode: yinzhou, piles });
  const namesake = aStation('S3', { piles: [{ code: 'S1-1', connectors: [{ code: 'other' }] }] });
  const warnings = async (...stations: StationDraft[]) =>
    (await platform.save(...stations)).flatMap((outcome) =>
      outcome.warnings.map(({ kind }) => kind),
    );
  await platform.save(aStation('S1', { listsAllPiles: true }));
  await bookBills(platform, { operatorId, source: 'feed', bills: [aBill('A')] });
  expect(await warnings(aStation('S1', { piles: [] }), heir)).toEqual(['idClash']);

  await platform.save(aStation('S1', { piles: [], listsAllPiles: true }));
  expect(await warnings(namesake)).toEqual(['idClash']);
  expect(await platform.save(heir)).toMatchObject([
    { code: 'S2', result: 'unchanged', warnings: [] },
  ]);
  expect((await platform.list()).items.map(({ connectorCount }) => connectorCount)).toEqual([
    null,
    1,
    null,
  ]);
  expect(await platform.admin.call(listOrders, {})).toMatchObject({
    items: [{ station: { name: '示例充电站 S1' } }],
    totals: { orders: 1 },
  });
  expect(await warnings(aStation('S1'))).toEqual(['idClash']);
});

test('the list pages without overlap, and takes a search as plain text', async () => {
  await using platform = await start();
  await platform.save(...['A', 'B', 'C', '100%'].map((code) => aStation(code)));
  const page = async (input: object) =>
    (await platform.list(input)).items.map(({ stationId }) => stationId);
  expect([
    ...(await page({ sort: 'pileCount', pageSize: 3 })),
    ...(await page({ sort: 'pileCount', pageSize: 3, page: 2 })),
  ]).toEqual(['A', 'B', 'C', '100%']);
  expect(await page({ q: '%' })).toEqual(['100%']);
  expect(await page({ q: "' or 1=1 --" })).toEqual([]);
});

test('a pile that is scrapped stops counting, with its connectors', async () => {
  await using platform = await start();
  await platform.save(aStation('S1', { inServiceOn: '2026-01-01' }));
  for (const status of [stationStatus.code.inUse, scrapped])
    await platform.save({ code: 'S1', piles: [{ code: 'S1-1', status, connectors: [] }] });
  const countsOn = async (day: string) =>
    (await platform.admin.call(getAnalysis, { from: day, to: day })).totals;
  expect(await countsOn('2026-06-14')).toMatchObject({ piles: 1, connectors: 1, ratedKw: 60 });
  expect(await countsOn('2026-06-15')).toMatchObject({ stations: 1, piles: null });
});
