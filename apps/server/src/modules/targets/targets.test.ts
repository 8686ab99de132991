import * as calls from '@evcs/contract/targets';
import { equipmentType, siteKind, stationStatus, stationType } from '@evcs/domain/enums';
import { expect, test } from 'vitest';
import { aBill, at, hangzhou, ningbo, xihu, yinzhou } from '../../testing/examples.ts';
import {
  anOldStation,
  causeOf,
  startSupervision,
  uploadTable,
} from '../../testing/supervision-scene.ts';
import type { TestClient } from '../../testing/test-client.ts';
import { listNotices } from '@evcs/contract/notices';

const province = '330000';

/** Two public piles at the end of 2025, and one more station by the end of June 2026. */
async function startYear() {
  const scene = await startSupervision();
  await scene.save([
    anOldStation('S1', { townshipCode: `${xihu}001000` }),
    anOldStation('S2', { areaCode: yinzhou }),
    anOldStation('BUS', { type: stationType.code.bus }),
  ]);
  scene.goTo('2026-07-01');
  const pile = {
    code: 'S3-1',
    type: equipmentType.code.dc,
    ratedW: 480_000,
    connectors: [250_000, 249_999].map((ratedW) => ({ code: `S3-${ratedW}`, ratedW })),
  };
  await scene.save([
    anOldStation('S3', {
      inServiceOn: '2026-06-30',
      siteKind: siteKind.code.motorway,
      piles: [pile],
    }),
  ]);
  await scene.book([
    aBill('NOW'),
    aBill('OLD', { startedAt: at('2025-12-31T09:00'), endedAt: at('2025-12-31T10:00') }),
  ]);
  const chief = await scene.province();
  const read = async (regionCode: string, metric: string, client = chief) =>
    (await client.call(calls.getTargets, { year: 2026 })).items.find(
      (item) => item.regionCode === regionCode && item.metric === metric,
    );
  return { ...scene, chief, read };
}

test('progress counts what is in service, from the baseline, and no target is not 0%', async () => {
  await using scene = await startYear();
  const { chief, read } = scene;
  await chief.call(calls.saveTargets, {
    year: 2026,
    items: [
      { regionCode: province, metric: 'publicPiles', target: 6 },
      { regionCode: hangzhou, metric: 'publicPiles', target: '2' },
      { regionCode: province, metric: 'energyKwh', target: '40' },
      { regionCode: ningbo, metric: 'dcConnectors', target: 1 },
    ],
  });
  expect(await read(province, 'publicPiles')).toMatchObject({
    baseline: 2,
    actual: 3,
    completion: 0.25,
    pace: 'farBehind',
    gap: 3,
    monthlyPace: 1,
    partsTarget: 2,
  });
  expect(await read(hangzhou, 'publicPiles')).toMatchObject({ completion: 1, pace: 'met' });
  expect(await read(ningbo, 'dcConnectors')).toMatchObject({ baseline: 1, actual: 1, pace: 'met' });
  expect(await read(ningbo, 'publicPiles')).toMatchObject({
    target: null,
    completion: null,
    actual: 1,
  });
  expect(await read(province, 'energyKwh')).toMatchObject({
    baseline: 0,
    actual: 20,
    completion: 0.5,
    pace: 'onTrack',
  });
  const actuals = [];
  for (const metric of [
    'highPowerConnectors',
    'dcConnectors',
    'ratedKw',
    'motorwayStations',
    'townships',
  ])
    actuals.push((await read(xihu, metric))?.actual);
  expect(actuals).toEqual([1, 3, 540, 1, null]);
  expect((await chief.call(calls.getTargets, { year: 2026 })).items[0]).toMatchObject({
    regionCode: province,
    metric: 'publicPiles',
  });

  await scene.save([anOldStation('S2', { areaCode: yinzhou, status: stationStatus.code.closed })]);
  expect(await read(ningbo, 'dcConnectors')).toMatchObject({
    baseline: 1,
    actual: 0,
    pace: 'farBehind',
  });
});

test('a bad row refuses the whole save, and a city keeps to its own regions and versions', async () => {
  await using scene = await startYear();
  const { chief, read } = scene;
  const city = await scene.city();
  const good = { regionCode: xihu, metric: 'publicPiles', target: 9 } as const;
  const save = (client: TestClient, item: object, version?: number) =>
    causeOf(client, calls.saveTargets, {
      year: 2026,
      version,
      items: [good, { ...good, regionCode: hangzhou, ...item }],
    });
  expect(await save(chief, { regionCode: '339999' })).toMatch(/^400 .*Row 2 \(339999/);
  expect(await save(chief, { target: -1 })).toMatch(/^400 .*Row 2 \(Hangzhou/);
  expect(await save(chief, { target: 1.5 })).toMatch(/^400 .*Row 2/);
  expect(await save(city, { regionCode: ningbo })).toMatch(/^400 .*no region in your scope/);
  expect(await save(city, { regionCode: province })).toMatch(/^400/);
  expect((await read(xihu, 'publicPiles'))?.target).toBeNull();

  const { version, items } = await city.call(calls.getTargets, { year: 2026 });
  expect(items.every(({ regionCode }) => regionCode.startsWith('3301'))).toBe(true);
  await chief.call(calls.saveTargets, { year: 2026, items: [{ ...good, regionCode: ningbo }] });
  expect(await save(city, {}, version)).toMatch(/^200/);
  expect(await save(city, { target: null }, version)).toMatch(/^409/);
  expect(await save(city, { target: null })).toMatch(/^200/);
  expect((await read(hangzhou, 'publicPiles'))?.target).toBeNull();
  expect(
    await causeOf(await scene.platform.signedIn('government'), calls.saveTargets, {
      year: 2026,
      items: [],
    }),
  ).toMatch(/^403/);
});

test('the province is told when a city changes its own target, and other cities are not', async () => {
  await using scene = await startYear();
  const save = (client: TestClient, regionCode: string, target: number) =>
    client.call(calls.saveTargets, {
      year: 2026,
      items: [{ regionCode, metric: 'publicPiles', target }],
    });
  const toldTo = async (client: TestClient) => JSON.stringify(await client.call(listNotices, {}));
  const city = await scene.city();
  await save(scene.chief, hangzhou, 80);
  await save(scene.chief, xihu, 20);
  await save(city, xihu, 10);
  await save(city, hangzhou, 80);
  expect(await toldTo(scene.chief)).not.toContain('→');
  await save(city, hangzhou, 60);
  expect(await toldTo(scene.chief)).toContain('80 → 60');
  expect(await toldTo(await scene.city(ningbo))).not.toContain('→');
});

test('a file of targets is read with its units, asked about, or refused with its row', async () => {
  await using scene = await startYear();
  const { chief, read } = scene;
  const sent = async (table: string) => ({ year: 2026, file: await uploadTable(chief, table) });
  await chief.call(
    calls.targetsImport.run,
    await sent(
      '2026年目标任务分解表\n序号,地区,公共充电桩（万台）,充电量（亿千瓦时）\n1,全省,12.5,38.2\n2,杭州,3,\n',
    ),
  );
  expect([
    (await read(province, 'publicPiles'))?.target,
    (await read(province, 'energyKwh'))?.target,
    (await read(hangzhou, 'publicPiles'))?.target,
  ]).toEqual([125_000, 3_820_000_000, 30_000]);

  expect(
    (
      await chief.call(
        calls.targetsImport.check,
        await sent('地区,公共桩\n杭州市,-3\n亚特兰蒂斯,5\n'),
      )
    ).problems,
  ).toEqual([
    expect.stringMatching(/2.*must not be negative/),
    expect.stringMatching(/3.*no region in your scope/),
  ]);
  const { questions } = await chief.call(
    calls.targetsImport.check,
    await sent('地区,公共桩,新建超级快充\n杭州市,30,5\n'),
  );
  expect(questions.map(({ field }) => field)).toContain('highPowerConnectors');

  const unclear = await chief.call(
    calls.targetsImport.check,
    await sent('地区;充电量(kWh)\n杭州市;12345,678\n'),
  );
  expect(unclear.problems).toEqual([
    expect.stringMatching(/unclear decimal mark; mend it in Excel/),
  ]);
  await expect(sent('')).rejects.toThrow('The file is empty');
});

test('importing many files does not use up the uploads that an account may have', async () => {
  await using scene = await startSupervision();
  const chief = await scene.province();
  let file = '';
  for (let count = 0; count <= 100; count++) {
    scene.platform.setNow(new Date(scene.platform.now().getTime() + 1000));
    file = await uploadTable(chief, '地区,公共桩\n杭州市,30\n');
  }
  expect(await chief.call(calls.targetsImport.run, { year: 2026, file })).toEqual({ records: 1 });
});

test('townships without a station are named, and staff can place a station for good', async () => {
  await using scene = await startYear();
  const { chief, read } = scene;
  const staff = await scene.platform.signedIn('operations');
  const file = await uploadTable(
    staff,
    `乡镇代码,乡镇名称\n${xihu}001,示例一街道\n${xihu}002000,示例二镇\n${yinzhou}001,示例三镇\n`,
  );
  await staff.call(calls.townshipsImport.run, { file });
  const city = await scene.city();
  expect(await city.call(calls.listTownships, { served: 'no' })).toMatchObject({
    items: [{ name: '示例二镇' }],
    totals: { townships: 2, served: 1, stationsWithout: 1 },
  });

  const id = await scene.stationId('S3');
  expect(await causeOf(city, calls.setTownship, { id, township: `${yinzhou}001` })).toMatch(/^400/);
  expect(await causeOf(city, calls.removeTownship, { id: `${yinzhou}001` })).toMatch(/^404/);
  await city.call(calls.setTownship, { id, township: `${xihu}002` });
  await scene.save([anOldStation('S3', { inServiceOn: '2026-06-30', townshipCode: `${xihu}001` })]);
  expect(await read(hangzhou, 'townships')).toMatchObject({ baseline: 1, actual: 2 });
  await chief.call(calls.setTownship, { id, township: null });
  expect(await read(hangzhou, 'townships')).toMatchObject({ actual: 1 });
});

test('vehicles give ratios with the piles of their own day, within the scope', async () => {
  await using scene = await startYear();
  const { chief } = scene;
  const file = await uploadTable(
    chief,
    '地区,统计日期,新能源汽车保有量,私人桩\n杭州市,2026/6/30,60,10\n杭州市,2025/12/31,30,\n宁波市,2026/6/30,7,0\n',
  );
  await chief.call(calls.vehicleCountsImport.run, { file });
  const city = await scene.city();
  expect((await city.call(calls.listVehicleCounts, {})).items).toMatchObject([
    {
      day: '2026-06-30',
      publicPiles: 2,
      vehiclesPerPile: 5,
      vehiclesPerPublicPile: 30,
      kwPerVehicle: 9,
    },
    { day: '2025-12-31', publicPiles: 1, vehiclesPerPile: null, kwPerVehicle: 2 },
  ]);
  const [other] = (await chief.call(calls.listVehicleCounts, { cityCode: ningbo })).items;
  expect(await causeOf(city, calls.removeVehicleCount, { id: other?.id })).toMatch(/^404/);
});
