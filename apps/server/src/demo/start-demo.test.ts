import { connectorStatus } from '@evcs/domain/enums';
import { startOfDay } from '@evcs/domain/time';
import { countBy, partition, sumBy } from 'es-toolkit';
import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { unreadKinds } from '../modules/messages/index.ts';
import { readDemoProgress } from '../platform/installation.ts';
import { startPlatform } from '../testing/test-platform.ts';
import { loadWorld } from './load-world.ts';
import { seedDemo } from './seed-demo.ts';
import { startDemo } from './start-demo.ts';
import { priceCharge } from './world/bills.ts';
import { chargesOf, chargesUnderWay } from './world/charges.ts';
import { feedOperators, operators } from './world/operators.ts';
import { plantedSuffix } from './world/planted-doubts.ts';

const patience = { timeout: 100_000, interval: 250 };
const numbersOf = (orders: { orderNo: string }[]) =>
  orders.map(({ orderNo }) => orderNo).toSorted();

test('the demo lives by the feed, and a restart books each charge once and leaves none open', async () => {
  await using platform = await startPlatform({
    demo: true,
    now: '2026-06-15T23:30:00+08:00',
    env: { EVCS_DEMO_DAYS: '2' },
  });
  const { db, now } = platform;
  await seedDemo(platform, { password: 'example' });
  const world = await loadWorld(platform);
  const underWay = () =>
    feedOperators
      .flatMap((operator) => chargesUnderWay(world, operator, now(), now()))
      .filter(({ endedAt }) => endedAt > now());

  async function untilUpToDate() {
    // Outside the polling, which would otherwise take the demo's share of the event loop.
    const expected = numbersOf(underWay());
    const open = db.selectFrom('orders').select('orderNo').where('billedAt', 'is', null);
    await vi.waitFor(async () => {
      expect(numbersOf(await open.execute())).toEqual(expected);
      expect(await readDemoProgress(db)).toBe(1);
      // Availability is measured last.
      expect(
        await db
          .selectFrom('stationAvailability')
          .select('day')
          .where('day', '=', '2026-06-15')
          .execute(),
      ).not.toEqual([]);
    }, patience);
  }
  async function live(meanwhile: () => Promise<void>) {
    const stop = new AbortController();
    await using demo = await startDemo(platform);
    const running = demo.run(stop.signal);
    await Promise.race([running, untilUpToDate()]);
    await meanwhile().finally(() => stop.abort());
    await running;
  }

  await live(async () => {
    platform.setNow('2026-06-15T23:36:00+08:00');
    await untilUpToDate();
  });
  platform.setNow('2026-06-16T00:10:00+08:00');
  await live(async () => {
    await vi.waitFor(async () => {
      expect(await db.selectFrom('orderConflicts').selectAll().execute()).toHaveLength(2);
    }, patience);
    await platform.runJobs();
  });

  const expected = operators.flatMap((operator) =>
    chargesOf(
      world,
      operator,
      startOfDay('2026-06-13'),
      operator.sendsFiles ? startOfDay('2026-06-16') : new Date(now().getTime() + 1),
    ),
  );
  const all = await db.selectFrom('orders').selectAll().execute();
  const booked = await db
    .selectFrom('bookedOrders')
    .selectAll()
    .where('orderNo', 'not like', `%${plantedSuffix}`)
    .execute();
  const [whileOffline, charged] = partition(booked, ({ orderNo }) => orderNo.endsWith('888888'));
  expect(numbersOf(charged)).toEqual(numbersOf(expected));
  expect(whileOffline).toHaveLength(2);
  // The feed's bills have the same bands as the history's, in every dialect.
  expect(new Map(charged.map(({ orderNo, bands }) => [orderNo, bands]))).toEqual(
    new Map(expected.map((charge) => [charge.orderNo, priceCharge(charge).bands])),
  );
  const held = all.flatMap(({ holdReason }) => holdReason ?? []);
  expect(countBy(held, (reason) => reason)).toEqual({
    tooMuchEnergy: 2,
    endsBeforeStart: 2,
    negativeValue: 2,
    tooExpensive: 2,
    negativeElectricityFee: 2,
  });
  // The pulls list the stations as the replay left them, so they add nothing to the history.
  expect(
    await db.selectFrom('assetChanges').selectAll().where('source', '=', 'pull').execute(),
  ).toEqual([]);

  expect(await db.selectFrom('imports').selectAll().orderBy('id').execute()).toMatchObject([
    { kind: 'stations', state: 'done', report: { created: 0, rejected: 0 } },
    { kind: 'orders', state: 'done', report: { unchanged: 0, rejected: 1, warnings: 0 } },
  ]);

  const pulls = await db.selectFrom('pulls').select('state').distinct().execute();
  expect(pulls).toEqual([{ state: 'succeeded' }]);
  const states = await db.selectFrom('connectorStates').select('status').execute();
  const counts = Object.groupBy(states, ({ status }) => status);
  expect(counts[connectorStatus.code.charging]).toHaveLength(underWay().length);
  expect(counts[connectorStatus.code.fault]?.length).toBeGreaterThan(2);

  const notCharging = await sql`
    select order_no from booked_orders orders
    where source <> 'file' and ended_at < ${startOfDay('2026-06-15')}::timestamptz + interval '23 hours'
      and order_no not like '%888888' and order_no not like ${`%${plantedSuffix}`}
      and ${connectorStatus.code.charging} is distinct from (
        select status from connector_state_log where connector_id = orders.connector_id and at < ended_at
        order by at desc, id desc limit 1)`.execute(db);
  expect(notCharging.rows).toEqual([]);

  const measured = await db
    .selectFrom('countyAvailabilitySums')
    .selectAll()
    .where('day', '=', '2026-06-14')
    .execute();
  for (const operator of operators) {
    const own = measured.filter(({ operatorId }) => operatorId === operator.id);
    const known = sumBy(own, (row) => row.knownSeconds) / sumBy(own, (row) => row.totalSeconds);
    expect(known, operator.id).toBe(operator.sendsFiles ? 0 : 1);
  }
  for (const check of platform.registry.checks) expect(await check(db)).toEqual([]);

  // The protocol gives a station's energy to a tenth of a kWh.
  const totals = await db.selectFrom('pulledStationTotals').selectAll().execute();
  const yesterday = charged.filter(
    ({ endedAt }) => endedAt >= startOfDay('2026-06-15') && endedAt < startOfDay('2026-06-16'),
  );
  const gaps = totals.map(({ stationId, energyWh }) =>
    yesterday
      .filter((order) => order.stationId === stationId)
      .reduce((left, order) => left - order.energyWh!, energyWh!),
  );
  expect(totals.length).toBeGreaterThan(100);
  expect(gaps.filter((wh) => Math.abs(wh) > 50)).toEqual([]);

  const paid = all.filter(({ details }) => details?.paidFen !== undefined);
  expect(new Set(paid.map(({ operatorId }) => operatorId))).toEqual(new Set(['DEMO00005']));

  const findings = await db
    .selectFrom('findingCounters')
    .select('operatorId')
    .distinct()
    .where('kind', 'not in', unreadKinds)
    .execute();
  expect(findings.map(({ operatorId }) => operatorId).toSorted()).toEqual([
    'DEMO00001',
    'DEMO00003',
  ]);
});
