import {
  addConnector,
  addPile,
  addStation,
  editConnector,
  editPile,
  editStation,
  freezeStation,
  listFileOperators,
  rateStation,
  removals,
  unfreezeStation,
} from '@evcs/contract/asset-changes';
import { getStation, getStationOverview, listStations } from '@evcs/contract/assets';
import { countConnectors, getConnector, listConnectors, listPiles } from '@evcs/contract/equipment';
import { linkMode, stationStatus } from '@evcs/domain/enums';
import { expect, test } from 'vitest';
import { transact } from '../../platform/db/transact.ts';
import {
  aStation,
  hangzhou,
  operatorId,
  otherOperatorId,
  xihu,
  yinzhou,
} from '../../testing/examples.ts';
import { startPlatform } from '../../testing/test-platform.ts';
import { markMissing } from '../assets/register/retire.ts';
import { saveStations } from './save-stations.ts';

const { frozen, removed, inUse } = stationStatus.code;

test('stars, freezing and removal outlast the feed, and a missing station is marked until it returns', async () => {
  await using platform = await startPlatform();
  await platform.addOperator(operatorId);
  const admin = await platform.signedIn('admin');
  const feed = (...stations: ReturnType<typeof aStation>[]) =>
    saveStations(platform, { operatorId, stations });
  const list = (input = {}) => admin.call(listStations, { sort: 'stationId', ...input });
  await feed(aStation('S1'), aStation('S2'));
  const id = (await list()).items[0]?.id ?? '';

  await admin.call(rateStation, { id, stars: 4 });
  await admin.call(freezeStation, { id });
  await feed(aStation('S1', { name: '新名称' }));
  expect(await admin.call(getStation, { id })).toMatchObject({
    name: '新名称',
    stars: 4,
    status: frozen,
  });
  await admin.call(unfreezeStation, { id });
  expect(await admin.attempt(editStation, { id, name: 'x', areaCode: xihu })).toMatchObject({
    code: 409,
  });

  const pulled = (...seen: string[]) =>
    transact(platform.db, (tx) => markMissing(tx, operatorId, seen, platform.now()));
  expect(await pulled('S2')).toEqual(['S1']);
  expect(await pulled('S2')).toEqual([]);
  expect((await list({ missing: 'yes' })).items).toMatchObject([{ id, status: inUse }]);
  await feed(aStation('S1'));
  expect((await list({ missing: 'yes' })).items).toEqual([]);

  await admin.call(removals.stations.remove, { id });
  await feed(aStation('S1', { piles: [{ code: 'late', connectors: [{ code: 'late-1' }] }] }));
  expect((await list()).totals).toMatchObject({
    stations: 1,
    piles: 1,
    connectors: 1,
    ratedKw: 60,
  });
  expect((await list({ status: removed })).items).toMatchObject([{ id, status: removed }]);
  expect(await admin.call(countConnectors, {})).toMatchObject({ unknown: 1 });
  const { items: piles } = await admin.call(listPiles, { status: removed });
  expect(piles).toHaveLength(2);
  const pile = { id: piles.find(({ pileId }) => pileId === 'S1-1')?.id ?? '' };
  expect(await admin.attempt(removals.piles.restore, pile)).toMatchObject({ code: 409 });

  await admin.call(removals.stations.restore, { id });
  expect((await list()).totals).toMatchObject({ stations: 2, piles: 3, connectors: 3 });
  await admin.call(removals.piles.remove, pile);
  expect((await list()).totals).toMatchObject({ piles: 2, connectors: 2, ratedKw: 60 });
  expect((await admin.call(listConnectors, { status: removed })).items).toMatchObject([
    { connectorId: 'S1-1-1', status: removed },
  ]);

  const app = await platform.server('operations');
  const draw = (code: string) =>
    app.inject({ url: `/api/boundaries/${code}`, headers: { token: admin.token } });
  expect((await draw('330000')).json().features).toHaveLength(11);
  expect((await draw(xihu)).json().features).toMatchObject([{ properties: { zh: '西湖区' } }]);
  expect((await draw(hangzhou)).headers['cache-control']).toContain('max-age');
  expect((await draw('440300')).statusCode).toBe(404);
});

test('an operator that sends only files adds and edits its own assets', async () => {
  await using platform = await startPlatform();
  await platform.addOperator(operatorId);
  await platform.addOperator(otherOperatorId);
  await platform.db.updateTable('operators').set({ linkMode: linkMode.code.file }).execute();
  const own = await platform.signedIn('operator', { kind: 'operator', operatorId });
  expect(await own.call(listFileOperators, {})).toMatchObject([{ operatorId }]);

  const fields = {
    operatorId,
    stationId: '007',
    name: '手工站',
    areaCode: xihu,
    address: '示例路',
    serviceTel: '400',
  };
  const { id } = await own.call(addStation, fields);
  for (const [change, code] of [
    [{}, 409],
    [{ operatorId: otherOperatorId }, 404],
    [{ stationId: '008', areaCode: '440305' }, 400],
    [{ stationId: '008', lng: 120.1 }, 400],
    [{ stationId: '008', status: frozen }, 400],
  ] as const) {
    expect(await own.attempt(addStation, { ...fields, ...change })).toMatchObject({ code });
  }
  expect(await own.attempt(rateStation, { id, stars: 5 })).not.toMatchObject({ code: 200 });

  const pile = await own.call(addPile, { station: id, pileId: 'P1', ratedKw: 7 });
  const connector = await own.call(addConnector, {
    pile: pile.id,
    connectorId: 'C1',
    name: 'A 枪',
  });
  expect(await own.attempt(addConnector, { pile: pile.id, connectorId: 'C1' })).toMatchObject({
    code: 409,
  });
  await own.call(editPile, { ...pile, ratedKw: 120.5 });
  await own.call(editConnector, { ...connector, name: null, ratedKw: 60 });
  await own.call(editStation, { id, name: '新名称', areaCode: yinzhou, address: null });

  expect(await own.call(getConnector, connector)).toMatchObject({
    name: null,
    ratedKw: 60,
    countyCode: yinzhou,
  });
  expect(await own.call(getStationOverview, { id })).toMatchObject({
    name: '新名称',
    address: null,
    details: { serviceTel: '400' },
    pileCount: 1,
    connectorCount: 1,
    ratedKw: 120.5,
    editable: true,
  });

  const station = { id, name: '新名称', areaCode: yinzhou };
  const filled = { lng: 121.5, lat: 29.8, type: 1, inServiceOn: '2020-01-01', parkingSpaces: 8 };
  await own.call(editStation, { ...station, ...filled });
  expect(await own.attempt(editStation, { ...station, lng: null, lat: 29.8 })).toMatchObject({
    code: 400,
  });
  const cleared = { lng: null, lat: null, type: null };
  await own.call(editStation, { ...station, ...cleared, inServiceOn: null, parkingSpaces: null });
  await own.call(editPile, { ...pile, ratedKw: null });
  const emptied = await own.call(getStationOverview, { id });
  // Clearing a stated date would rewrite earlier figures, so it waits for staff.
  expect(emptied).toMatchObject({ ...cleared, inServiceOn: '2020-01-01', ratedKw: 60 });
  expect(emptied.details).toEqual({ serviceTel: '400' });

  const city = await platform.signedIn('operations', { kind: 'regions', regionCodes: [yinzhou] });
  expect(await city.attempt(editStation, { id, name: 'x', areaCode: xihu })).toMatchObject({
    code: 400,
  });
});
