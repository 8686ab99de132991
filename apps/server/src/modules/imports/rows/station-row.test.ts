import { toGcj02 } from '@evcs/domain/coordinates';
import { expect, test } from 'vitest';
import { sampleFile } from '../../../platform/sheets/sample-files.ts';
import { stationFile } from '../kinds.ts';
import { StationGatherer } from '../gather-stations.ts';
import type { ReadOptions } from '@evcs/contract/import-options';
import { describeProblem } from '../problem.ts';
import { readTable } from './read-table.ts';
import { readStationRow } from './station-row.ts';

async function read(content: string, options: ReadOptions = {}) {
  const gatherer = new StationGatherer();
  const messages: string[] = [];
  for await (const row of readTable(sampleFile(content), stationFile, options)) {
    const station = readStationRow(row, options.datum);
    if (station) gatherer.add(row, station, station.station.id ?? '');
    messages.push(...row.problems.map((problem) => describeProblem(problem).en));
  }
  return { stations: gatherer.stations(), messages };
}

test.each([
  '编码,名称,地市,区县,站点状态,建设场所,投运日期,充电桩 (台),充电枪 (个),额定总功率 (kW)\nS1,示例站,杭州,西湖区,正常使用,居民区,2023/5/1,4,8,480',
  'ID,Name,City,County,Status,Site kind,In-service date,Piles,Connectors,Rated kW\nS1,示例站,杭州,西湖区,In use,1,2023-05-01,4,8,480',
])('reads the station list’s own headers: %#', async (content) => {
  const facts = {
    id: 'S1',
    name: '示例站',
    city: '杭州',
    district: '西湖区',
    status: 50,
    siteKind: 1,
    inService: '2023-05-01',
    piles: 4,
  };
  expect(await read(content)).toMatchObject({ stations: [{ facts, piles: [] }], messages: [] });
});

test('converts the datum that the option or the header names', async () => {
  const point = { lng: 120.15, lat: 30.27 };
  const byOption = await read('名称,经度,纬度\n示例站,120.15,30.27', { datum: 'bd09' });
  const byHeader = await read('名称,经度(WGS-84),纬度(WGS-84)\n示例站,120.15,30.27');
  expect(byOption.stations[0]?.facts).toMatchObject(toGcj02(point, 'bd09'));
  expect(byHeader.stations[0]?.facts).toMatchObject(toGcj02(point, 'wgs84'));
  const national = await read('名称,经度(CGCS2000),纬度(CGCS2000)\n示例站,120.15,30.27');
  expect(national.stations[0]?.facts).toMatchObject(toGcj02(point, 'wgs84'));
});

test('asks what an unknown status means', async () => {
  const content = '名称,站点状态\n示例站,大概开着';
  await expect(read(content)).rejects.toThrow(/"站点状态".*"大概开着" \(1\).*inUse/s);
  const { stations } = await read(content, { words: { status: { 大概开着: 'inUse' } } });
  expect(stations[0]?.facts.status).toBe(50);
});

test('takes 0, 0 for no position', async () => {
  const { stations } = await read('名称,经度,纬度\n示例站,0,0');
  expect(stations[0]?.facts).toMatchObject({ lng: null, lat: null });
});

test('gathers a station’s piles and connectors from wherever they are', async () => {
  const { stations } = await read(`站点编号,站点名称,充电桩编号,设备类型,额定功率(kW),充电枪编号
S1,一号站,P1,直流,120,1
S2,二号站,P2,交流,7,1
S1,,P1,,,2
S1,一号站,P1,直流,120,1`);
  const connectors = [{ connector: 'P1-1' }, { connector: 'P1-2' }];
  expect(stations).toMatchObject([
    {
      facts: { name: '一号站' },
      piles: [{ facts: { pileType: 1, pilePower: 120_000 }, connectors }],
    },
    { facts: { name: '二号站' }, piles: [{ connectors: [{ connector: 'P2-1' }] }] },
  ]);
});

test.each([
  ['名称,经度,纬度\n示例站,30.27,120.15', /line 2, column "经度".*swapped/],
  ['名称,经度,纬度\n示例站,120.15,', /line 2, column "纬度": gives no value/],
  ['名称,枪编码\n示例站,C1', /needs the id of its pile/],
  ['编码,名称\nS1,一号站\nS1,二号站', /line 3, column "名称".*differs .* line 2/],
  ['编码,桩编号\nS1,P1\nS2,P1', /line 3.*belongs to another station/],
])('rejects %j', async (content, message) => {
  expect((await read(content)).messages).toEqual([expect.stringMatching(message)]);
});
