import { listConnectors, listPiles } from '@evcs/contract/equipment';
import * as fc from 'fast-check';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { finishUpgrades } from '../../../platform/db/migrate.ts';
import { sampleFile } from '../../../platform/sheets/sample-files.ts';
import { at, hangzhou, operatorId } from '../../../testing/examples.ts';
import { startPlatform } from '../../../testing/test-platform.ts';
import { saveStations } from '../../asset-changes/save-stations.ts';
import type { ImportRequest } from '../check-file.ts';
import { importLocalFile } from '../run/import-file.ts';
import { withdrawOrders } from '../run/withdraw-import.ts';

const jiaxing = '330400';
const nothingNew = { created: 0, updated: 0, rejected: 0, warnings: 0 };

async function start() {
  const platform = await startPlatform();
  await platform.addOperator(operatorId);
  const sender =
    (kind: 'stations' | 'orders') =>
    (lines: string[], options: Partial<ImportRequest> = {}) =>
      importLocalFile(platform, kind, {
        path: sampleFile(`${lines.join('\n')}\n`),
        operatorId,
        ...options,
      });
  const { db } = platform;
  return {
    ...platform,
    sendStations: sender('stations'),
    sendOrders: sender('orders'),
    stations: () => db.selectFrom('stations').selectAll().orderBy('id').execute(),
    connectorCodes: async () =>
      (await db.selectFrom('connectors').select('code').orderBy('id').execute()).map(
        ({ code }) => code,
      ),
    orders: () =>
      db
        .selectFrom('orders')
        .leftJoin('stations', 'stations.id', 'orders.stationId')
        .leftJoin('connectors', 'connectors.id', 'orders.connectorId')
        .selectAll('orders')
        .select(['stations.code as station', 'connectors.code as connector'])
        .orderBy('orders.energyWh')
        .execute(),
    conflicts: () => db.selectFrom('orderConflicts').select('id').execute(),
  };
}

describe('a local pile number', () => {
  const stationHeader = '站点编号,站点名称,区县,桩号,枪号';
  const [east, west] = ['E1,东站,西湖区,01,1', 'W1,西站,南湖区,01,1'];
  const orderHeader = '订单号,充电站,桩号,枪号,开始时间,结束时间,充电量';
  const order = (orderNo: string, place: string, kwh: number) =>
    `${orderNo},${place},2026-03-02 08:00,2026-03-02 09:00,${kwh}`;

  test('belongs to its station, in any row order, without its zero, and from our own exports', async () => {
    await using platform = await start();
    const sent = await platform.sendStations([stationHeader, east, west, 'W1,西站,南湖区,01,2']);
    expect(sent).toMatchObject({ created: 2, rejected: 0, warnings: 0 });
    const again = [stationHeader, west, east].map((line) => line.replace(',01,', ',1,'));
    expect(await platform.sendStations(again)).toMatchObject(nothingNew);

    const { token } = await platform.signedIn('admin');
    const app = await platform.server('operations');
    for (const { path } of [listPiles, listConnectors]) {
      const { body } = await app.inject({
        url: `/api${path}/export?format=csv`,
        headers: { token },
      });
      expect(await platform.sendStations([body.trimEnd()])).toMatchObject(nothingNew);
    }
    expect(await platform.connectorCodes()).toEqual(['01-1', 'W1/01-1', 'W1/01-2']);

    const long = ['E1,东站,西湖区,3301060001,1', 'W1,西站,南湖区,3301060001,1'];
    expect(await platform.sendStations([stationHeader, ...long])).toMatchObject({
      rejectedRows: [{ line: 3, field: 'pile' }],
    });
  });

  test('never takes an order to another station than its row names', async () => {
    await using platform = await start();
    await platform.sendStations([stationHeader, east, 'E1,东站,西湖区,3301060001,1']);
    await platform.sendOrders([
      orderHeader,
      order('A', ',01,1', 1),
      order('B', '西站,01,1', 2),
      order('C', 'W1,1,1', 3),
    ]);
    const places = async () => (await platform.orders()).map((row) => [row.station, row.connector]);
    expect(await places()).toEqual([
      ['E1', '01-1'],
      [null, null],
      [null, null],
    ]);

    await platform.sendStations([stationHeader, 'W1,西站,南湖区,,']);
    await platform.sendOrders([orderHeader, order('D', 'W1,3301060001,1', 4)]);
    expect((await places()).slice(1)).toEqual([
      ['W1', null],
      ['W1', null],
      ['W1', null],
    ]);

    await platform.sendStations([stationHeader, west]);
    expect(await places()).toEqual([
      ['E1', '01-1'],
      ['W1', 'W1/01-1'],
      ['W1', 'W1/01-1'],
      ['W1', null],
    ]);
    expect(
      await platform.sendOrders([orderHeader, order('E', ',01,1', 5), order('F', '东站,1,1', 6)], {
        skipInvalid: true,
      }),
    ).toMatchObject({
      created: 1,
      rejectedRows: [
        { line: 2, field: 'pile', cause: { en: expect.stringContaining('several stations') } },
      ],
    });
    expect(await platform.sendOrders([orderHeader, order('F', '西站,1,1', 6)])).toMatchObject({
      warnings: 1,
    });
  });

  test('that took an order astray in 3.2.0 is put right by the upgrade', async () => {
    await using platform = await start();
    await platform.sendStations([stationHeader, east, 'W1,西站,南湖区,,']);
    await platform.sendOrders([orderHeader, order('A', 'E1,01,1', 1), order('B', 'E1,01,1', 2)]);
    await sql`update booked_orders set named_station = 'W1' where order_no = 'B'`.execute(
      platform.db,
    );
    await platform.db.insertInto('pendingUpgrades').values({ name: 'traceFileOrders' }).execute();

    await finishUpgrades(platform.db, platform.registry.upgrades, platform.now());
    expect(await platform.orders()).toMatchObject([
      { station: 'E1', cityCode: hangzhou },
      { station: 'W1', connector: null, cityCode: jiaxing },
    ]);
  });
});

describe('a station without an id', () => {
  test('is filled in by each better run, and at last takes its id', async () => {
    await using platform = await start();
    const file = [
      '编码甲,名称,区县,说明乙,数量丙,经度,纬度',
      'K7,湖滨站,西湖区,湖滨路9号,6,120.13,30.259',
    ];
    const none = { id: '', address: '', piles: '' };
    expect(await platform.sendStations(file, { map: none })).toMatchObject({ created: 1 });
    await platform.sendOrders([
      '充电站编号,开始时间,结束时间,充电量',
      'K7,2026-03-02 08:00,2026-03-02 09:00,5',
    ]);

    const map = { ...none, address: '说明乙', piles: '数量丙' };
    const better = { created: 0, updated: 1 };
    expect(await platform.sendStations(file, { map, datum: 'bd09' })).toMatchObject(better);
    const best = { map: { ...map, id: '编码甲' }, datum: 'bd09' } as const;
    expect(await platform.sendStations(file, best)).toMatchObject(better);
    expect(await platform.sendStations(file, { map, datum: 'bd09' })).toMatchObject(nothingNew);
    expect(await platform.stations()).toMatchObject([
      { code: 'K7', address: '湖滨路9号', pileCount: 6 },
    ]);
    expect(await platform.orders()).toMatchObject([{ station: 'K7' }]);
  });

  test.each([
    ['区县', '西湖区', '南湖区'],
    ['地址', '杭州市人民路1号', '杭州市人民路900号'],
    ['经度,纬度', '120.13,30.259', '120.10,30.28'],
  ])('is another one where its %s differs', async (header, here, there) => {
    await using platform = await start();
    const send = (...places: string[]) =>
      platform.sendStations([`名称,${header}`, ...places.map((place) => `政府站,${place}`)]);
    expect(await send(here, there, here)).toMatchObject({ created: 2, rejected: 0 });
    expect(await send(there, here)).toMatchObject(nothingNew);
    expect(await platform.sendStations(['名称,充电桩数量', '政府站,3'])).toMatchObject({
      rejectedRows: [{ cause: { en: expect.stringContaining('2 stations') } }],
    });
  });

  test('is the namesake at its very position, when another fits only for lack of one', async () => {
    await using platform = await start();
    await platform.sendStations([
      '站点编号,名称,经度,纬度',
      'K1,湖滨站,,',
      'K2,湖滨站,120.13,30.259',
    ]);
    await platform.sendStations(['名称,经度,纬度,充电桩数量', '湖滨站,120.13,30.259,4']);
    expect(await platform.stations()).toMatchObject([{ pileCount: null }, { pileCount: 4 }]);
  });

  test('is found under the id that 3.2.0 derived, even beside its double or after a renaming', async () => {
    await using platform = await start();
    const stations = [
      { name: '老站' },
      { name: '老站', address: '杭州市旧路1号' },
      { name: '改名站', address: '杭州市旧路2号' },
    ];
    const saved = await saveStations(platform, { operatorId, stations });
    expect(saved.map(({ cityCode }) => cityCode)).toEqual([null, hangzhou, hangzhou]);
    await saveStations(platform, {
      operatorId,
      stations: [{ code: saved[2]?.code, name: '新名' }],
    });
    const file = ['名称,地址', '老站,', '老站,杭州市旧路1号', '改名站,杭州市旧路2号'];
    expect(await platform.sendStations(file)).toMatchObject({ created: 0, rejected: 0 });
  });
});

describe('an order without a number', () => {
  const header = '充电站,桩号,枪号,开始时间,结束时间,充电量,总金额';
  const row = (place: string, from: string, to: string, kwh: number, yuan = kwh) =>
    `${place},2026-03-02 ${from},2026-03-02 ${to},${kwh},${yuan}`;

  test('keeps the number that 3.2.0 derived, and gets its seconds from the exact copy', async () => {
    await using platform = await start();
    await platform.sendOrders([header, row('K1,P1,1', '08:03', '08:51', 30)]);
    expect(
      await platform.sendOrders([header, row('K1,P1,1', '08:03:27', '08:51:09', 30)]),
    ).toMatchObject({ created: 0, updated: 1, warnings: 0 });
    expect(await platform.orders()).toMatchObject([
      {
        orderNo: 'FF496B6D757EB39E70ADB',
        startedAt: at('2026-03-02T08:03:27'),
        endedAt: at('2026-03-02T08:51:09'),
      },
    ]);
  });

  test('is one order under the name and under the id of a station that is not registered', async () => {
    await using platform = await start();
    await platform.sendOrders([header, row('西湖站,P1,1', '08:03', '08:51', 30)]);
    expect(await platform.sendOrders([header, row('K1,P1,1', '08:03', '08:51', 30)])).toMatchObject(
      nothingNew,
    );
    const others = [row('K2,P1,1', '08:03', '08:40', 21), row('东站,P1,1', '08:03', '08:51', 30)];
    expect(await platform.sendOrders([header, ...others])).toMatchObject({
      created: 2,
      warnings: 0,
    });
  });

  test('is a conflict when a later file changes it, or when it overlaps another on its connector', async () => {
    await using platform = await start();
    const [one, other] = [row('K1,,', '08:03', '08:51', 30), row('K1,,', '08:03', '08:59', 41)];
    const busy = row('K2,P1,1', '08:03', '08:51', 30);
    expect(
      await platform.sendOrders([
        header,
        one,
        other,
        one,
        busy,
        row('K2,P1,1', '08:03', '08:03', 0),
        row('K2,P1,1', '08:03', '08:40', 9),
      ]),
    ).toMatchObject({ created: 4, unchanged: 2, warningRows: [{ line: 7 }] });

    const changed = [
      header,
      row('K1,,', '08:03', '09:20', 41),
      row('K1,,', '08:03', '08:51', 30, 29),
      row('K2,P1,1', '08:03:10', '08:55:00', 33),
    ];
    expect(await platform.sendOrders(changed)).toMatchObject({ created: 0, warnings: 3 });
    expect(await platform.sendOrders(changed)).toMatchObject(nothingNew);
    expect(await platform.conflicts()).toHaveLength(4);
  });

  test('that looked like a changed bill is booked once a file shows both cars, even in different batches', async () => {
    await using platform = await start();
    const [one, other] = [row('K1,,', '08:03', '08:51', 30), row('K1,,', '08:03', '08:51', 41)];
    await platform.sendOrders([header, one]);
    expect(await platform.sendOrders([header, other])).toMatchObject({ created: 0, warnings: 1 });

    const between = Array.from({ length: 2000 }, (_, index) =>
      row(`N${index},,`, `1${index % 10}:${10 + (index % 49)}`, '21:00', 1),
    );
    const [early, late] = [row('K3,,', '07:00', '07:30', 5), row('K3,,', '07:00', '07:30', 5, 6)];
    const file = [header, other, early, ...between, one, late, early];
    const expected = { created: 2003, unchanged: 2, warnings: 0 };
    expect(await platform.sendOrders(file, { dryRun: true })).toMatchObject(expected);
    expect(await platform.sendOrders(file)).toMatchObject(expected);
    expect(await platform.sendOrders([header, late, one, early, other])).toMatchObject(nothingNew);
    expect(await platform.conflicts()).toEqual([]);
  });

  test('takes its number from a better run, and still goes when its first import is withdrawn', async () => {
    await using platform = await start();
    const file = [
      '单号甲,编码乙,充电站,机位丙,枪号,开始时间,结束时间,充电量,钱丁',
      'T9,K1,湖滨站,02,1,2026-03-02 08:03,2026-03-02 08:51,30,33',
    ];
    const none = { orderNo: '', station: '', pile: '', total: '' };
    await platform.sendOrders(file, { map: none, set: { city: '嘉兴' } });
    const map = { orderNo: '单号甲', station: '编码乙', pile: '机位丙', total: '钱丁' };
    expect(await platform.sendOrders(file, { map })).toMatchObject({
      created: 0,
      updated: 1,
      warnings: 0,
    });
    expect(await platform.sendOrders(file, { map: none })).toMatchObject(nothingNew);
    expect(await platform.orders()).toMatchObject([
      { orderNo: 'T9', pileCode: '02', connectorCode: '02-1', totalFen: 3300, cityCode: jiaxing },
    ]);

    const first = await platform.db
      .selectFrom('imports')
      .selectAll()
      .orderBy('id')
      .executeTakeFirstOrThrow();
    await withdrawOrders(platform, first, {
      signal: new AbortController().signal,
      onProgress() {},
    });
    expect(await platform.orders()).toEqual([]);
  });

  test('is booked exactly once, however often and in whatever form its file comes', async () => {
    await using platform = await start();
    const charge = fc.record({
      station: fc.integer({ min: 1, max: 2 }),
      minute: fc.integer({ min: 10, max: 11 }),
      second: fc.constantFrom(10, 40),
      endMinute: fc.integer({ min: 30, max: 31 }),
      kwh: fc.integer({ min: 1, max: 3 }),
    });
    // Charges that differ only in their seconds or their piles are one row in the poorest file.
    const someCharges = fc.uniqueArray(charge, {
      minLength: 4,
      maxLength: 12,
      selector: ({ second: _second, ...rest }) => JSON.stringify(rest),
    });
    const form = fc.record({
      hasSeconds: fc.boolean(),
      columns: fc.subarray(['订单号', '充电站编号', '桩号', '枪号', '总金额']),
      order: fc.shuffledSubarray([...Array.from({ length: 12 }).keys()], { minLength: 12 }),
    });
    let run = 0;
    await fc.assert(
      fc.asyncProperty(
        someCharges,
        fc.array(form, { minLength: 3, maxLength: 4 }),
        fc.boolean(),
        async (charges, forms, isRegistered) => {
          const owner = `MB${String(++run).padStart(7, '0')}`;
          await platform.addOperator(owner, `示例运营商 ${run}`);
          const piles = charges.map(
            ({ station }, index) => `K${station},${station}号站,西湖区,${index + 1},1`,
          );
          if (isRegistered)
            await platform.sendStations(['站点编号,站点名称,区县,桩号,枪号', ...piles], {
              operatorId: owner,
            });

          for (const { hasSeconds, columns, order } of forms) {
            const headers = ['充电站', '开始时间', '结束时间', '充电量', ...columns];
            const lines = order.flatMap((index) => {
              const one = charges[index];
              if (!one) return [];
              const time = (minute: number) =>
                `2026-03-02 08:${minute}${hasSeconds ? `:${one.second}` : ''}`;
              const cells: Record<string, string | number> = {
                订单号: `T${index}`,
                充电站编号: `K${one.station}`,
                充电站: `${one.station}号站`,
                桩号: `${hasSeconds ? '0' : ''}${index + 1}`,
                枪号: 1,
                开始时间: time(one.minute),
                结束时间: time(one.endMinute),
                充电量: one.kwh,
                总金额: one.kwh + index,
              };
              return headers.map((name) => cells[name]).join();
            });
            const report = await platform.sendOrders([headers.join(), ...lines], {
              operatorId: owner,
            });
            expect(report).toMatchObject({ rejected: 0, warningRows: [] });
          }
          const booked = (await platform.orders()).filter((row) => row.operatorId === owner);
          expect(booked.map(({ energyWh }) => energyWh)).toEqual(
            charges.map(({ kwh }) => kwh * 1000).toSorted((a, b) => a - b),
          );
        },
      ),
      { seed: 19, numRuns: 20, endOnFailure: true },
    );
  });
});
