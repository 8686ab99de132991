import type { InputOf } from '@evcs/contract/endpoint';
import { getStationMap } from '@evcs/contract/maps';
import { connectorStatus } from '@evcs/domain/enums';
import { expect, test } from 'vitest';
import { aStation, hangzhou, ningbo, operatorId, xihu, yinzhou } from '../../testing/examples.ts';
import { startPlatform } from '../../testing/test-platform.ts';
import { recordStatuses } from '../../workflows/assets/record-statuses.ts';
import { saveStations } from '../../workflows/assets/save-stations.ts';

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
  const names = async (filters: InputOf<typeof getStationMap>, client = admin) =>
    (await client.call(getStationMap, filters)).map(([, name]) => name);

  expect((await admin.call(getStationMap, {})).map((row) => row.slice(1))).toEqual([
    ['idle', hangzhou, xihu, 120.1, 30.25, 1, false, 1, 60, [1, 0, 0, 0, 0, 0]],
    ['faulty', ningbo, yinzhou, null, null, 1, false, 1, 60, [0, 0, 0, 0, 1, 0]],
    ['declared', hangzhou, xihu, null, null, 4, true, null, null, [0, 0, 0, 0, 0, 0]],
  ]);
  expect(await names({ idle: 'yes' })).toEqual(['idle']);
  expect(await names({ q: '文三路' })).toEqual(['idle']);
  expect(await names({ current: 'dc' })).toEqual(['idle', 'faulty']);
  expect(await names({ current: 'ac' })).toEqual(['declared']);

  const city = await platform.signedIn('admin', { kind: 'regions', regionCodes: [ningbo] });
  expect(await names({}, city)).toEqual(['faulty']);
  expect(await names({ cityCode: hangzhou }, city)).toEqual([]);

  platform.setNow('2026-06-15T15:01:00+08:00');
  expect(await names({ idle: 'yes' }, await platform.signedIn('admin'))).toEqual([]);
});
