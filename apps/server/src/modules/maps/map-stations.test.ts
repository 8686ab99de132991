import type { InputOf } from '@evcs/contract/endpoint';
import { getStationMap, getStationNames } from '@evcs/contract/maps';
import { connectorStatus } from '@evcs/domain/enums';
import { expect, test } from 'vitest';
import { aStation, hangzhou, ningbo, operatorId, xihu, yinzhou } from '../../testing/examples.ts';
import { startPlatform } from '../../testing/test-platform.ts';
import { saveStations } from '../asset-changes/save-stations.ts';
import { recordStatuses } from '../assets/states/record-statuses.ts';

test('the map has each station in scope, with the states that are still known', async () => {
  await using platform = await startPlatform();
  await platform.addOperator(operatorId);
  await saveStations(platform, {
    operatorId,
    stations: [
      aStation('S1', {
        name: 'idle',
        position: { lng: 120.1, lat: 30.25 },
        address: '文三路 1 号',
      }),
      aStation('S2', { name: 'faulty', areaCode: yinzhou }),
      aStation('S3', { name: 'declared', piles: undefined, declaredPiles: 4, declaredAcPiles: 4 }),
    ],
  });
  await recordStatuses(platform, {
    operatorId,
    statuses: [
      { connectorCode: 'S1-1-1', status: connectorStatus.code.idle },
      { connectorCode: 'S2-1-1', status: connectorStatus.code.fault },
    ],
  });
  const admin = await platform.signedIn('admin');
  async function names(filters: InputOf<typeof getStationMap>, client = admin) {
    const { id: ids } = await client.call(getStationMap, filters);
    const named = await client.call(getStationNames, { ids: ['0', ...ids].join() });
    return ids.map((id) => named.find((station) => station.id === id)?.name);
  }

  const map = await admin.call(getStationMap, {});
  expect(map).toMatchObject({
    places: [
      { cityCode: hangzhou, countyCode: xihu },
      { cityCode: ningbo, countyCode: yinzhou },
    ],
    place: [0, 1, 0],
    lng: [120.1, null, null],
    lat: [30.25, null, null],
    piles: [1, 1, 4],
    declaredPiles: [0, 0, 4],
    connectors: [1, 1, null],
    ratedKw: [60, 60, null],
    idle: [1, 0, 0],
    fault: [0, 1, 0],
  });
  expect(await names({ idle: 'yes' })).toEqual(['idle']);
  expect(await names({ q: '文三路' })).toEqual(['idle']);
  expect(await names({ current: 'dc' })).toEqual(['idle', 'faulty']);
  expect(await names({ current: 'ac' })).toEqual(['declared']);

  const city = await platform.signedIn('admin', { kind: 'regions', regionCodes: [ningbo] });
  expect(await names({}, city)).toEqual(['faulty']);
  expect(await names({ cityCode: hangzhou }, city)).toEqual([]);
  expect(await city.call(getStationNames, { ids: `${map.id.join()},x,99999999999` })).toEqual([
    { id: map.id[1], name: 'faulty' },
  ]);

  platform.setNow('2026-06-15T15:01:00+08:00');
  expect(await names({ idle: 'yes' }, await platform.signedIn('admin'))).toEqual([]);
});
