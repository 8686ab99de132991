import { listStations } from '@evcs/contract/assets';
import { listConnectors } from '@evcs/contract/equipment';
import { expect, test } from 'vitest';
import { anOldStation, startSupervision } from '../../testing/supervision-scene.ts';

test('names sort by pinyin, and are found whatever the width of their brackets', async () => {
  await using scene = await startSupervision();
  const names = ['安吉站', '滨江站（东区）', '杭州站(东区)', '宁波Ａ站', '中心站'];
  await scene.save(names.toReversed().map((name, at) => anOldStation(`S${at}`, { name })));
  const official = await scene.province();
  const found = async (q?: string) =>
    (await official.call(listStations, { q, sort: 'name' })).items.map(({ name }) => name);
  expect(await found()).toEqual(names);
  expect((await scene.download(official, '/stations/export?sort=name&format=xlsx')).text).toMatch(
    /安吉.*滨江.*杭州.*宁波.*中心/,
  );
  for (const q of ['(东区)', '（东区）']) expect(await found(q)).toEqual(names.slice(1, 3));
  expect(await found('宁波a')).toEqual(['宁波Ａ站']);
  for (const q of ['(.*)', '站\\', '站[^', '(%']) expect(await found(q)).toEqual([]);
  expect((await official.call(listConnectors, { q: '中心站' })).items).toMatchObject([
    { connectorId: 'S0-1-1' },
  ]);
});
