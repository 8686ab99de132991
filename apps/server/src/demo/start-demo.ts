import { setTimeout as sleep } from 'node:timers/promises';
import { dayOf, startOfDay } from '@evcs/domain/time';
import { measureAvailability } from '../modules/availability/index.ts';
import { queuePull } from '../modules/pulls/index.ts';
import type { Services } from '../platform/services.ts';
import { createFeedServer } from '../transports/feed/create-feed-server.ts';
import { listen } from '../transports/http/server/listen.ts';
import type { DemoRun } from './book-charges.ts';
import { catchUp, extendHistory, historyReaches, resumePoint } from './history.ts';
import { linkOperator, type LiveOperator } from './live/link-operator.ts';
import { injectFaults } from './live/mishaps.ts';
import { playCharges, primeSimulator } from './live/play-charges.ts';
import { loadWorld } from './load-world.ts';
import { seedAuditFindings } from './seeds/audit-findings.ts';
import { seedImports } from './seeds/imports.ts';
import { seedMembers } from './seeds/members.ts';
import { seedRectifications } from './seeds/rectifications.ts';
import { seedPower } from './seeds/power.ts';
import { catchUpStatuses } from './status-history.ts';
import { bandSchedule } from './world/tariff.ts';
import { driveVehicles } from './vehicles.ts';
import { feedOperators, fileOperators, operators } from './world/operators.ts';
import { seedAssessments } from './seeds/assessments.ts';
import { pastQuarters } from './world/quarters.ts';
import { seedGrants } from './seeds/grants.ts';
import { seedRegisters, seedTargets } from './seeds/targets.ts';
import { targetMetrics } from '@evcs/domain/targets';

const tickMs = 30_000;

async function keepLiving(run: DemoRun, live: LiveOperator[], startedAt: Date): Promise<void> {
  const { services, world, signal } = run;
  const { db, jobs, now } = services;
  // This comes first, because every order before the newest one is assumed to be booked already.
  await catchUp(run, operators, await resumePoint(run), startedAt);
  await seedImports(run);
  await seedPower(run, startedAt);
  for (const each of live) {
    playCharges(world, each, startedAt, now);
    for (const kind of ['statuses', 'allStations', 'statistics'] as const) {
      await queuePull(db, jobs, each.operator.id, kind);
    }
  }

  let isFirstRound = true;
  let isAssessed = false;
  let hasEnergyTargets = false;
  let lastDay: string | undefined;
  while (!signal.aborted) {
    for (const { followKeys } of live) await followKeys();
    await driveVehicles(run);
    const today = dayOf(now());
    if (today !== lastDay) {
      await catchUp(
        run,
        fileOperators,
        lastDay ? startOfDay(lastDay) : startedAt,
        startOfDay(today),
      );
      for (const each of live) await injectFaults(world, each, today);
      lastDay = today;
    }
    const isExtended = await extendHistory(run);
    // The newest orders come first, as most screens need them. The availability job would take up to three hours to start.
    if (isFirstRound) {
      await seedRegisters(run);
      await seedTargets(
        run,
        targetMetrics.filter((metric) => metric !== 'energyKwh'),
      );
      await seedMembers(run);
      await seedAuditFindings(run);
      await measureAvailability(db, now(), signal);
      await seedRectifications(run);
    }
    isFirstRound = false;
    if (!isAssessed && (await historyReaches(run, pastQuarters(world).earlier.from))) {
      await seedAssessments(run);
      await seedGrants(run);
      isAssessed = true;
    }
    // The year's energy is known only once the history is whole.
    if (!isExtended && !hasEnergyTargets) {
      await seedTargets(run, ['energyKwh']);
      hasEnergyTargets = true;
    }
    if (!isExtended) await sleep(tickMs, undefined, { signal });
  }
}

/**
 * Starts the simulators of a seeded demo's operators. `run` then books what was missed, plays the
 * present and fills in the history, until the signal stops it.
 */
export async function startDemo(services: Services) {
  const world = await loadWorld(services);
  const startedAt = services.now();
  // This comes before any live status, after which older ones would be ignored.
  await catchUpStatuses(services, world, startedAt);
  await using held = new AsyncDisposableStack();
  // The simulators get a feed port of their own, which stays on loopback wherever the public port listens.
  const config = { ...services.config, EVCS_TARIFF_BANDS: bandSchedule };
  const feed = held.use(createFeedServer({ ...services, config }).app);
  await listen(feed, '127.0.0.1', 0);
  const feedUrl = `${feed.listeningOrigin}/evcs/v1`;

  const live: LiveOperator[] = [];
  for (const operator of feedOperators) {
    const linked = await linkOperator(services, { world, feedUrl, held }, operator);
    await primeSimulator(world, linked, startedAt);
    live.push(linked);
  }

  const kept = held.move();
  return {
    run: (signal: AbortSignal) =>
      keepLiving({ services, world, signal }, live, startedAt).catch((error: unknown) => {
        if (!signal.aborted) throw error;
      }),
    [Symbol.asyncDispose]: () => kept.disposeAsync(),
  };
}
