import { daysBetween, startOfDay } from '@evcs/domain/time';
import { expect, test, vi } from 'vitest';
import { readDemoProgress, saveDemoProgress } from '../platform/installation.ts';
import { startPlatform } from '../testing/test-platform.ts';
import { loadWorld } from './load-world.ts';
import { runDemo } from './run-demo.ts';
import { seedDemo } from './seed-demo.ts';
import { chargesEnding } from './world/charges.ts';

test('a demo that was stopped midway resumes, catches up and books each charge once', async () => {
  await using platform = await startPlatform({ demo: true, now: '2026-06-15T12:00:00+08:00' });
  const { db } = platform;
  await seedDemo(platform, { password: 'example' });
  const world = await loadWorld(platform);
  const orders = () =>
    db.selectFrom('orders').select(['orderNo', 'status', 'connectorId']).execute();
  async function runUntil(isDone: () => Promise<boolean>) {
    const stop = new AbortController();
    const running = runDemo(platform, stop.signal);
    await Promise.race([running, vi.waitUntil(isDone, { timeout: 100_000, interval: 10 })]);
    stop.abort();
    await running;
  }

  // Only the oldest two days of the history are left to do.
  await saveDemoProgress(db, 1 - 2 / daysBetween(world.firstDay, world.foundedOn));
  await runUntil(async () => (await orders()).length > 0);
  expect(await readDemoProgress(db)).toBeLessThan(1);
  platform.setNow('2026-06-16T03:00:00+08:00');
  await runUntil(async () => (await readDemoProgress(db)) === 1);

  const expected = world.stations.flatMap((station) => [
    ...chargesEnding(world, station, startOfDay('2025-04-01'), startOfDay('2025-04-03')),
    ...chargesEnding(world, station, startOfDay('2026-06-15'), platform.now()),
  ]);
  const booked = await orders();
  expect(booked.map(({ orderNo }) => orderNo).toSorted()).toEqual(
    expected.map(({ orderNo }) => orderNo).toSorted(),
  );
  expect(booked.filter(({ status, connectorId }) => status !== 7 || !connectorId)).toEqual([]);
  expect(await db.selectFrom('orderConflicts').selectAll().execute()).toEqual([]);
});
