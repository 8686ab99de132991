import { listStations } from '@evcs/contract/assets';
import { expect, test } from 'vitest';
import { sampleFile } from '../../../platform/sheets/sample-files.ts';
import { operatorId } from '../../../testing/examples.ts';
import { startPlatform } from '../../../testing/test-platform.ts';
import { importStations } from './import-stations.ts';

const file = `站点编号,站点名称,市,直流桩数量,交流桩数量,充电桩编号,额定功率,充电枪编号
S1,一号站,义乌,,,P1,120,1
S2,二号站,杭州,2,3,,,
S1,一号站,义乌,,,P1,120,2
S2,二号站,杭州,2,3,,,
,三号站,不存在的地方,,,,,`;

test('stores stations with and without their piles, once', async () => {
  await using platform = await startPlatform();
  await platform.addOperator(operatorId);
  const admin = await platform.signedIn('admin');
  const send = (content: string, dryRun = false) =>
    importStations(platform, { path: sampleFile(content), operatorId, dryRun });
  const list = async () => (await admin.call(listStations, {})).items;

  expect(await send(`${file}\nS4,四号站,杭州,两台,,,,`)).toMatchObject({
    refused: true,
    created: 0,
  });
  expect(await send(file, true)).toMatchObject({ created: 3 });
  expect(await list()).toEqual([]);

  expect(await send(file)).toMatchObject({
    read: 5,
    created: 3,
    unchanged: 1,
    warningRows: [{ line: 6 }],
  });
  expect(
    Object.fromEntries((await list()).map((station) => [station.name, station])),
  ).toMatchObject({
    一号站: {
      cityCode: '330700',
      countyCode: '330782',
      pileCount: 1,
      connectorCount: 2,
      ratedKw: 120,
    },
    二号站: { cityCode: '330100', pileCount: 5, pilesDeclared: true },
    三号站: { cityCode: null, pileCount: null },
  });

  expect(await send(file)).toMatchObject({ created: 0, updated: 0 });
  expect(await send('站点编号,站点名称\nS2,新二号站')).toMatchObject({ created: 0, updated: 1 });
});
