import { startOfDay } from '@evcs/domain/time';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { saveStations } from '../modules/asset-changes/save-stations.ts';
import { verifyPassword } from '../modules/identity/passwords.ts';
import { startPlatform } from '../testing/test-platform.ts';
import { advanceOrders, bookBills } from '../modules/orders/index.ts';
import { bookCharges, toBill } from './book-charges.ts';
import { loadWorld } from './load-world.ts';
import { seedDemo } from './seed-demo.ts';
import { chargesOf } from './world/charges.ts';
import { leadingOperator, operators } from './world/operators.ts';

test('a later start keeps the same stations, and takes its own password', async () => {
  await using platform = await startPlatform({ demo: true });
  const stored = () => platform.db.selectFrom('stations').selectAll().orderBy('id').execute();
  await seedDemo(platform, { password: 'first one' });
  const first = await stored();

  platform.setNow('2026-08-01T09:00:00+08:00');
  const accounts = await seedDemo(platform, { password: 'second one' });

  expect(first).toHaveLength(150);
  expect(await stored()).toEqual(first);
  expect(accounts.map(({ username, audience }) => `${username} ${audience}`)).toEqual([
    'admin operations',
    'duty operations',
    'finance operations',
    'gov government',
    'gov-chief government',
    'gov-city government',
    'operator operator',
  ]);
  const hashes = await platform.db
    .selectFrom('accounts')
    .select('passwordHash')
    .where('status', '!=', 'requested')
    .execute();
  const accepted = hashes.map(({ passwordHash }) => verifyPassword('second one', passwordHash));
  expect(await Promise.all(accepted)).toEqual(accounts.map(() => true));
});

test('the past weeks have changes of every kind, and each order stays where it was charged', async () => {
  await using platform = await startPlatform({ demo: true, now: '2026-06-15T12:00:00+08:00' });
  const { db } = platform;
  await seedDemo(platform, { password: 'example' });
  const world = await loadWorld(platform);

  const changes = await db
    .selectFrom('assetChanges')
    .selectAll()
    .where('field', '<>', 'added')
    .where('withParent', '=', false)
    .execute();
  const of = (event: string) => changes.filter((change) => change.event === event);
  const daysOf = (event: string) => [...new Set(of(event).map(({ day }) => day))].toSorted();
  expect(daysOf('closed')).toEqual(['2026-05-02', '2026-05-23', '2026-06-05']);
  expect(daysOf('moved')).toEqual(['2026-05-08', '2026-05-27', '2026-06-09']);
  expect(daysOf('uprated')).toEqual(['2026-05-05', '2026-05-19', '2026-06-01', '2026-06-11']);
  expect(daysOf('opened').length).toBeGreaterThan(1);
  expect(of('moved').filter((move) => move.cityCode === move.formerCityCode)).toEqual([]);
  expect(changes.filter(({ state }) => state === 'waiting')).toHaveLength(1);

  // Only the stations that changed are booked, to keep the test quick.
  const stations = world.stations.filter(
    ({ idleFrom, piles }) => idleFrom ?? piles.some(({ moved, upratedOn }) => moved ?? upratedOn),
  );
  const run = {
    services: platform,
    world: { ...world, stations },
    signal: new AbortController().signal,
  };
  const range = { from: startOfDay('2026-06-02'), to: startOfDay('2026-06-13') };
  await bookCharges(run, operators, range);

  const booked = await db
    .selectFrom('bookedOrders')
    .innerJoin('stations', 'stations.id', 'stationId')
    .select(['orderNo', 'code', 'bookedOrders.cityCode'])
    .execute();
  const charges = operators.flatMap((each) => chargesOf(run.world, each, range.from, range.to));
  expect(charges.some(({ pile, station }) => pile.moved?.from === station)).toBe(true);
  expect(
    new Set(booked.map(({ orderNo, code, cityCode }) => `${orderNo} ${code} ${cityCode}`)),
  ).toEqual(
    new Set(
      charges.map(({ orderNo, station }) => `${orderNo} ${station.code} ${station.site.city.code}`),
    ),
  );
  const outOfService = await sql`
    select order_no from booked_orders orders where not exists (
      select from connector_service where connector_id = orders.connector_id
        and daterange(since, until) @> (ended_at at time zone interval '8 hours')::date)`.execute(
    db,
  );
  expect(outOfService.rows).toEqual([]);
  for (const check of platform.registry.checks) expect(await check(db)).toEqual([]);
});

test("an earlier release's orders are not doubled, and those that it left open are ended", async () => {
  await using platform = await startPlatform({ demo: true, now: '2026-06-15T12:00:00+08:00' });
  const { db, now } = platform;
  await seedDemo(platform, { password: 'example' });
  const operatorId = leadingOperator.id;
  const from = startOfDay('2026-06-15');
  const bills = chargesOf(await loadWorld(platform), leadingOperator, from, now()).map(
    (charge) => ({
      ...toBill(charge),
      orderNo: charge.orderNo.slice(0, -6) + charge.connector.code.slice(-6),
    }),
  );
  const { orderNo, connectorCode, startedAt, endedAt: sampledAt } = bills.pop()!;
  await bookBills(platform, { operatorId, source: 'feed', bills });
  const report = { orderNo, connectorCode: connectorCode!, startedAt, sampledAt, energyWh: 50 };
  await advanceOrders(platform, { operatorId, reports: [{ kind: 'progress', ...report }] });

  platform.setNow('2026-06-15T18:00:00+08:00');
  await seedDemo(platform, { password: 'example' });
  const run = {
    services: platform,
    world: await loadWorld(platform),
    signal: new AbortController().signal,
  };
  await bookCharges(run, [leadingOperator], { from, to: now() });

  expect(await db.selectFrom('openOrders').selectAll().execute()).toEqual([]);
  const booked = await db.selectFrom('bookedOrders').selectAll().execute();
  const earlier = new Set([orderNo, ...bills.map((bill) => bill.orderNo)]);
  const added = booked.filter((order) => !earlier.has(order.orderNo));
  const lastEnd = Math.max(...bills.map(({ endedAt }) => endedAt.getTime()));
  expect(booked).toHaveLength(earlier.size + added.length);
  expect(added.length).toBeGreaterThan(10);
  expect(added.filter((order) => order.startedAt.getTime() < lastEnd)).toEqual([]);
});

test("each station's coordinates alone lead to its county", async () => {
  await using platform = await startPlatform({ demo: true });
  await platform.addOperator(leadingOperator.id);
  const { stations } = await loadWorld(platform);
  await saveStations(platform, {
    operatorId: leadingOperator.id,
    stations: stations.map(({ code, site }) => ({ code, name: code, position: site.position })),
  });

  const located = await platform.db.selectFrom('stations').select(['code', 'countyCode']).execute();
  expect(new Map(located.map(({ code, countyCode }) => [code, countyCode]))).toEqual(
    new Map(stations.map(({ code, site }) => [code, site.county.code])),
  );
});
