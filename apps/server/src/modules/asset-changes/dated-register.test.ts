import { removals, freezeStation } from '@evcs/contract/asset-changes';
import { listAssetChanges } from '@evcs/contract/asset-history';
import { listStations } from '@evcs/contract/assets';
import { listAvailability } from '@evcs/contract/availability';
import { countConnectors, listConnectors, listPiles } from '@evcs/contract/equipment';
import { getStationMap } from '@evcs/contract/maps';
import { listOrders } from '@evcs/contract/orders';
import { connectorStatus, equipmentType, stationStatus, stationType } from '@evcs/domain/enums';
import { sql } from 'kysely';
import { afterAll, describe, expect, test } from 'vitest';
import { hangzhou, ningbo, yinzhou } from '../../testing/examples.ts';
import { openRegister, pile, startPullingPlatform, station } from '../../testing/register-scene.ts';
import { startServiceJob } from '../assets/register/refresh-service.ts';
import { measureAvailabilityJob } from '../availability/measure.ts';

const platform = await startPullingPlatform();
afterAll(() => platform[Symbol.asyncDispose]());

const { underConstruction, closed, maintenance, unknown } = stationStatus.code;
const inHangzhou = { cityCode: hangzhou };
const inNingbo = { cityCode: ningbo };

test("an uprating, a move, a closure and a late bill leave Hangzhou's March as it was", async () => {
  await using register = await openRegister(platform);
  await register.push(
    station('A', [pile('A1', 60), pile('A2', 120)]),
    station('C', [pile('C1', 30)]),
    station('D', [pile('D1', 240)], { status: underConstruction }),
  );
  await register.goTo('2026-03-10');
  await register.bill('A2-1', '2026-03-10');
  await register.goTo('2026-06-15');
  await register.push(
    station('A', [pile('A1', 180)]),
    station('B', [pile('A2', 120)], { areaCode: yinzhou, inServiceOn: '2026-06-15' }),
    station('C', [pile('C1', 30)], { status: closed }),
  );
  await register.bill('A2-1', '2026-03-20');

  const march = await register.analyse('2026-03-01', '2026-03-31', {
    period: 'month',
    ...inHangzhou,
  });
  expect(march.totals).toMatchObject({ stations: 2, piles: 3, ratedKw: 210, orders: 2 });
  // The operator's records begin on the 10th.
  expect(march.totals.powerUtilisation).toBeCloseTo(40 / (210 * 22 * 24), 5);
  expect(await register.figuresOn('2026-03-20', inNingbo)).toEqual([0, 0, 0, 0]);
  expect(await register.figuresOn('2026-06-14', inHangzhou)).toEqual([2, 3, 210, 0]);
  expect(await register.figuresOn('2026-06-15', inHangzhou)).toEqual([1, 1, 180, 0]);
  expect(await register.figuresOn('2026-06-15', inNingbo)).toEqual([1, 1, 120, 0]);
});

test('counts, utilisation, availability, lists and the map agree on what is in service', async () => {
  await using register = await openRegister(platform);
  const { operatorId, call } = register;
  const single = (code: string, fields = {}) => station(code, [pile(`${code}1`, 50)], fields);
  const listed = [
    single('USED'),
    single('MAINTAINED', { status: maintenance }),
    single('FROZEN'),
    single('UNKNOWN', { status: unknown }),
    single('BUILDING', { status: underConstruction }),
    single('FUTURE', { inServiceOn: '2026-09-01' }),
    single('REMOVED'),
  ];
  await register.pull(...listed, single('CLOSED'), single('RETIRED'));
  await register.goTo('2026-03-02');
  await register.pull(...listed, single('CLOSED', { status: closed }));
  const stations = async () => call(listStations, { operatorId });
  const ids = new Map((await stations()).items.map(({ name, id }) => [name, id]));
  await call(freezeStation, { id: ids.get('FROZEN')! });
  await call(removals.stations.remove, { id: ids.get('REMOVED')! });
  for (const code of ids.keys()) {
    await register.simulator.push('notification_stationStatus', {
      connectorCode: `${code}1-1`,
      status: connectorStatus.code.idle,
    });
  }
  await register.bill('USED1-1', '2026-03-02');

  const serving = ['FROZEN', 'MAINTAINED', 'UNKNOWN', 'USED'];
  const services = {
    ...Object.fromEntries(serving.map((name) => [name, 'inService'])),
    BUILDING: 'building',
    FUTURE: 'notYet',
    CLOSED: 'closed',
    RETIRED: 'retired',
  };
  const { items, totals } = await stations();
  expect(Object.fromEntries(items.map(({ name, service }) => [name, service]))).toEqual(services);
  expect(totals).toMatchObject({
    stations: 4,
    notInService: 4,
    piles: 4,
    connectors: 4,
    ratedKw: 200,
  });
  for (const list of [
    await call(listPiles, { operatorId }),
    await call(listConnectors, { operatorId }),
  ])
    expect(Object.fromEntries(list.items.map((each) => [each.station.name, each.service]))).toEqual(
      services,
    );
  expect(await call(countConnectors, { operatorId })).toMatchObject({ idle: 4, unknown: 0 });
  const map = await call(getStationMap, { operatorId });
  expect(new Set(map.id)).toEqual(new Set(serving.map((name) => ids.get(name))));

  await register.goTo('2026-03-03');
  const day = (await register.analyse('2026-03-02', '2026-03-02')).totals;
  expect(day).toMatchObject({ stations: 4, piles: 4, connectors: 4, ratedKw: 200 });
  expect(day.timeUtilisation).toBeCloseTo(1 / (4 * 24), 5);
  expect(day.powerUtilisation).toBeCloseTo(20 / (200 * 24), 5);
  expect(await register.figuresOn('2026-03-01')).toEqual([7, 7, 350, 0]);
  await platform.jobs.enqueue(platform.db, measureAvailabilityJob, {});
  await platform.runJobs();
  const measured = await call(listAvailability, {
    operatorId,
    by: 'station',
    from: '2026-03-02',
    to: '2026-03-02',
  });
  expect(measured.items.map(({ name }) => name).toSorted()).toEqual(serving);
});

describe('the day from which a value holds', () => {
  test('is the in-service date for first values and for unknowns that are filled in', async () => {
    await using register = await openRegister(platform);
    const vague = { areaCode: undefined, type: undefined };
    await register.push(station('A', [{ ...pile('A1'), type: undefined }], vague));
    await register.bill('A1-1', '2026-02-01');
    expect(await register.figuresOn('2025-12-31')).toEqual([0, 0, 0, 0]);
    expect(await register.figuresOn('2026-01-01')).toEqual([1, 1, 0, 0]);

    await register.goTo('2026-06-15');
    await register.push(station('A', [pile('A1', 60)]));
    const known = {
      ...inHangzhou,
      stationType: stationType.code.public,
      equipmentType: equipmentType.code.dc,
    };
    expect(await register.figuresOn('2026-02-01', known)).toEqual([1, 1, 60, 1]);
    expect(await register.changes({ ...inHangzhou, event: 'opened' })).toMatchObject([
      { day: '2026-01-01' },
    ]);
  });

  test('is the day of arrival for a change by file, and for a pile that is added', async () => {
    await using register = await openRegister(platform);
    const header = 'ID,Name,Area code,In-service date,Owner,Pile ID,Rated power (kW)';
    await register.importStations(header, 'A,A,330106,2026-01-01,甲公司,A1,60');
    await register.goTo('2026-06-15');
    await register.importStations(
      header,
      'A,A,330212,2026-01-01,乙公司,A1,120',
      'A,A,330212,2026-01-01,乙公司,A2,7',
    );
    expect(await register.figuresOn('2026-06-14', inHangzhou)).toEqual([1, 1, 60, 0]);
    expect(await register.figuresOn('2026-06-15', inNingbo)).toEqual([1, 2, 127, 0]);
    expect(await register.lastChange('A', 'owner')).toMatchObject({
      before: '甲公司',
      after: '乙公司',
      day: '2026-06-15',
      source: 'file',
    });
  });

  test.each([
    ['the date that it states', '2026-03-20', '2026-03-19', '2026-03-20'],
    ['the last day on which it was being built', '2026-02-01', '2026-03-09', '2026-03-10'],
    ['today, if it states no date', undefined, '2026-03-31', '2026-04-01'],
  ])('is, for a station that opens, %s', async (_, inServiceOn, lastDayOut, firstDayIn) => {
    await using register = await openRegister(platform);
    const building = station('A', [pile('A1', 60)], {
      status: underConstruction,
      inServiceOn: undefined,
    });
    await register.push(building);
    await register.goTo('2026-03-10');
    await register.push(building);
    await register.goTo('2026-04-01');
    await register.push(station('A', [pile('A1', 60)], { inServiceOn }));
    expect(await register.figuresOn(lastDayOut)).toEqual([0, 0, 0, 0]);
    expect(await register.figuresOn(firstDayIn)).toEqual([1, 1, 60, 0]);
    expect(await register.changes({ event: 'opened' })).toMatchObject([
      { kind: 'stations', day: firstDayIn },
    ]);
  });

  test('is the day of arrival for a change of type or site kind', async () => {
    await using register = await openRegister(platform);
    const first = { siteKind: 1, equipmentType: equipmentType.code.dc };
    const second = { siteKind: 2, equipmentType: equipmentType.code.ac };
    await register.push(station('A', [pile('A1', 60)], { siteKind: 1 }));
    await register.goTo('2026-04-01');
    await register.push(
      station('A', [{ ...pile('A1', 60), type: equipmentType.code.ac }], { siteKind: 2 }),
    );
    await register.bill('A1-1', '2026-03-31');
    expect(await register.figuresOn('2026-03-31', first)).toEqual([1, 1, 60, 1]);
    expect(await register.figuresOn('2026-04-01', first)).toEqual([0, 0, 0, 0]);
    expect(await register.figuresOn('2026-04-01', second)).toEqual([1, 1, 60, 0]);
  });

  test('is the stated date of a station that is announced early, without another push', async () => {
    await using register = await openRegister(platform);
    await register.push(station('A', [pile('A1', 60)], { inServiceOn: '2026-04-01' }));
    await register.goTo('2026-04-01');
    await platform.jobs.enqueue(platform.db, startServiceJob, {});
    await platform.runJobs();
    const { totals } = await register.call(listStations, { operatorId: register.operatorId });
    expect(totals).toMatchObject({ stations: 1, piles: 1, ratedKw: 60 });
    expect(await register.figuresOn('2026-03-31')).toEqual([0, 0, 0, 0]);
  });

  test('is not in the past for a pile that is added while its station is rebuilt', async () => {
    await using register = await openRegister(platform);
    const piles = [pile('A1', 60), pile('A2', 120)];
    await register.push(station('A', piles.slice(0, 1)));
    await register.goTo('2026-04-01');
    await register.push(station('A', piles.slice(0, 1), { status: underConstruction }));
    await register.goTo('2026-05-01');
    await register.push(station('A', piles, { status: underConstruction }), station('A', piles));
    expect(await register.figuresOn('2026-03-31')).toEqual([1, 1, 60, 0]);
    expect(await register.figuresOn('2026-04-30')).toEqual([0, 0, 0, 0]);
    expect(await register.figuresOn('2026-05-01')).toEqual([1, 2, 180, 0]);
  });
});

test('a pile that is added to a station being built is not listed as opened', async () => {
  await using register = await openRegister(platform);
  await register.push(
    station('A', [], { status: underConstruction }),
    station('A', [pile('A1', 60)], { status: underConstruction }),
  );
  expect(await register.changes({ event: 'opened' })).toEqual([]);
});

test('a station that is closed when we first learn its status served until its last order', async () => {
  await using register = await openRegister(platform);
  await register.bill('A1-1', '2026-02-01');
  await register.push(station('A', [pile('A1', 60)], { status: closed }));
  await register.push(station('NEVER', [pile('N1', 7)], { status: closed }));
  expect(await register.figuresOn('2026-02-01')).toEqual([1, 1, 60, 1]);
  expect(await register.figuresOn('2026-02-02')).toEqual([0, 0, 0, 0]);

  await register.bill('A1-1', '2026-02-10');
  await register.bill('A1-1', '2026-02-05');
  expect(await register.figuresOn('2026-02-10')).toEqual([1, 1, 60, 1]);
  expect(await register.figuresOn('2026-02-11')).toEqual([0, 0, 0, 0]);

  await register.push(station('B', [pile('B1', 30)], { status: undefined }));
  await register.bill('B1-1', '2026-02-20');
  await register.goTo('2026-06-15');
  await register.push(station('B', [pile('B1', 30)], { status: closed }));
  expect(await register.figuresOn('2026-02-20')).toEqual([1, 1, 30, 1]);
  expect(await register.figuresOn('2026-02-21')).toEqual([0, 0, 0, 0]);
});

describe('a pile that moves', () => {
  const before = [
    station('A', [pile('A1', 60), pile('P', 120)]),
    station('B', [], { areaCode: yinzhou }),
  ];
  const letsGo = station('A', [pile('A1', 60)]);
  const takes = station('B', [pile('P', 150)], { areaCode: yinzhou });

  test.each([
    ['its old station lets go', letsGo, takes],
    ['its new station lists it', takes, letsGo],
  ])(
    'when first %s, moves with the second push and leaves its orders behind',
    async (_, first, second) => {
      await using register = await openRegister(platform);
      await register.push(...before);
      await register.goTo('2026-04-01');
      await register.push(first);
      await register.goTo('2026-04-05');
      await register.push(second);
      await register.bill('P-1', '2026-04-04');
      await register.bill('P-1', '2026-04-05');

      expect(await register.figuresOn('2026-04-04', inHangzhou)).toEqual([1, 2, 180, 1]);
      expect(await register.figuresOn('2026-04-05', inHangzhou)).toEqual([1, 1, 60, 0]);
      expect(await register.figuresOn('2026-04-05', inNingbo)).toEqual([1, 1, 150, 1]);
      const orders = await register.call(listOrders, {
        operatorId: register.operatorId,
        ...inHangzhou,
      });
      expect(orders.total).toBe(1);
      for (const city of [inHangzhou, inNingbo]) {
        expect(await register.changes({ event: 'moved', ...city })).toMatchObject([
          { asset: { name: 'P' }, before: 'A', after: 'B', day: '2026-04-05' },
        ]);
      }
    },
  );

  test('within one pull is not retired, whichever station comes first', async () => {
    await using register = await openRegister(platform);
    await register.pull(...before);
    await register.goTo('2026-04-01');
    await register.pull(takes, letsGo);
    expect(await register.figuresOn('2026-04-01', inNingbo)).toEqual([1, 1, 150, 0]);
    expect(await register.changes({ event: 'closed' })).toEqual([]);
  });

  test('is listed for the city that it left, even when its old station moves in the same pull', async () => {
    await using register = await openRegister(platform);
    await register.pull(...before);
    await register.goTo('2026-04-01');
    await register.pull({ ...letsGo, areaCode: yinzhou }, takes);
    expect(await register.changes({ kind: 'piles', event: 'moved', ...inHangzhou })).toHaveLength(
      1,
    );
  });

  test('to a station that staff removed earlier keeps its past', async () => {
    await using register = await openRegister(platform);
    await register.push(...before);
    const { items } = await register.call(listStations, {
      operatorId: register.operatorId,
      ...inNingbo,
    });
    await register.call(removals.stations.remove, { id: items[0]!.id });
    await register.goTo('2026-04-01');
    await register.push(letsGo, takes);
    expect(await register.figuresOn('2026-03-31')).toEqual([1, 2, 180, 0]);
    expect(await register.figuresOn('2026-04-01')).toEqual([1, 1, 60, 0]);
  });
});

test('the history says what changed, when and by which source, within range, city, operator and scope', async () => {
  await using other = await openRegister(platform);
  await other.push(station('X', [pile('X1', 60)]));
  await using register = await openRegister(platform);
  const { operatorId } = register;
  const inNingboFrom = { areaCode: yinzhou, inServiceOn: '2026-02-01' };
  await register.push(station('A', [pile('A1', 60)]), station('B', [pile('B1', 30)], inNingboFrom));
  await register.goTo('2026-04-01');
  await register.pull(
    station('A', [pile('A1', 120)]),
    station('B', [pile('B1', 30)], { ...inNingboFrom, status: closed }),
  );
  await register.goTo('2026-05-01');
  await register.importStations('ID,Pile ID,Rated power (kW)', 'A,A1,90');

  const { id } = (await register.lastChange('A1', 'power')).asset;
  expect(await register.changes({ pile: id })).toMatchObject([
    { event: 'derated', before: '120 kW', after: '90 kW', day: '2026-05-01', source: 'file' },
    { event: 'uprated', before: '60 kW', after: '120 kW', day: '2026-04-01', source: 'pull' },
    { event: 'opened', day: '2026-01-01', source: 'push' },
  ]);
  const events = async (filters: object, client: Pick<typeof register, 'call'> = register) =>
    (await client.call(listAssetChanges, filters)).items
      .map(({ asset, event }) => `${asset.name} ${event}`)
      .toSorted();
  const range = { operatorId, from: '2026-02-01', to: '2026-04-01' };
  expect(await events(range)).toEqual(['A1 uprated', 'B closed', 'B opened']);
  expect((await register.call(listAssetChanges, range)).totals).toMatchObject({
    opened: 1,
    closed: 1,
    uprated: 1,
    moved: 0,
  });
  expect(await events({ ...range, ...inHangzhou })).toEqual(['A1 uprated']);

  const official = await platform.signedIn('government', {
    kind: 'regions',
    regionCodes: [ningbo],
  });
  expect(await events({ operatorId }, official)).toEqual(['B closed', 'B opened']);
  expect(await events({ pile: id }, official)).toEqual([]);
  const rival = await platform.signedIn('operator', {
    kind: 'operator',
    operatorId: other.operatorId,
  });
  expect(await events({}, rival)).toEqual(['X opened']);
  expect(await events({ pile: id }, rival)).toEqual([]);
});

const periodTables = ['station_periods', 'pile_periods', 'connector_periods'];

test('an unchanged station list writes no period', async () => {
  await using register = await openRegister(platform);
  const list = [
    station('A', [pile('A1', 60), pile('A2')]),
    station('B', [pile('B1', 60_000)], { status: closed }),
    station('D', [pile('D1', 60)], { status: underConstruction }),
  ];
  // A row that is written again has a new `xmin`, even with the same values.
  const rowVersions = () =>
    Array.fromAsync([...periodTables, 'asset_changes'], async (table) => {
      const { rows } = await sql`select xmin::text from ${sql.table(table)} order by 1`.execute(
        platform.db,
      );
      return rows;
    });
  await register.pull(...list);
  const written = await rowVersions();
  await register.goTo('2026-04-01');
  await register.pull(...list);
  await register.push(...list);
  await register.importStations('ID,Area code,Pile ID,Rated power (kW)', 'A,330106,A1,60');
  expect(await rowVersions()).toEqual(written);
});

test('the database forbids overlapping periods', async () => {
  await using register = await openRegister(platform);
  await register.push(station('A', [pile('A1', 60)]));
  for (const table of periodTables) {
    const columns = sql.raw(
      table === 'pile_periods' ? 'asset_id, status, station_id' : 'asset_id, status',
    );
    const overlap = sql`insert into ${sql.table(table)} (since, until, ${columns})
      select '2001-01-01', '2001-01-02', ${columns} from ${sql.table(table)} limit 1`;
    await expect(overlap.execute(platform.db)).rejects.toThrow(/periods of asset \d+ overlap/);
  }
});
