import { setTimeout as sleep } from 'node:timers/promises';
import { addDays, dayOf, daysBetween, startOfDay } from '@evcs/domain/time';
import { readDemoProgress, saveDemoProgress } from '../platform/installation.ts';
import type { Services } from '../platform/services.ts';
import { bookCharges } from './book-charges.ts';
import { loadWorld } from './load-world.ts';
import { operators } from './world/operators.ts';
import type { World } from './world/world.ts';

const historyStepDays = 7;
const tickMs = 30_000;

/** Days are booked in order, so only the last one that was begun can be incomplete. */
async function resumePoint({ db }: Services, world: World): Promise<Date> {
  const founded = startOfDay(world.foundedOn);
  const operatorIds = operators.map(({ id }) => id);
  const latest = await db
    .selectFrom('bookedOrders')
    .select('endedAt')
    .where('operatorId', 'in', operatorIds)
    .where('source', '=', 'feed')
    .where('endedAt', '>=', founded)
    .orderBy('endedAt', (order) => order.desc().nullsLast())
    .limit(1)
    .executeTakeFirst();
  return latest ? startOfDay(dayOf(latest.endedAt)) : founded;
}

/** Books up to the present, a day at a time, and tells how far that was. */
async function catchUp(services: Services, world: World, since: Date, signal: AbortSignal) {
  const now = services.now();
  let from = since;
  while (from < now) {
    const midnight = startOfDay(addDays(dayOf(from), 1));
    const to = midnight < now ? midnight : now;
    await bookCharges(services, world, { from, to }, signal);
    from = to;
  }
  return from;
}

/** Books the newest days that the history still lacks, and tells whether there were any. */
async function extendHistory(services: Services, world: World, signal: AbortSignal) {
  const allDays = Math.min(
    daysBetween(world.firstDay, world.foundedOn),
    services.config.EVCS_DEMO_DAYS,
  );
  const doneDays = Math.round((await readDemoProgress(services.db)) * allDays);
  if (doneDays >= allDays) return false;

  const reachedDays = Math.min(doneDays + historyStepDays, allDays);
  const from = startOfDay(addDays(world.foundedOn, -reachedDays));
  const to = startOfDay(addDays(world.foundedOn, -doneDays));
  await bookCharges(services, world, { from, to }, signal);
  await saveDemoProgress(services.db, reachedDays / allDays);
  return true;
}

/** Keeps a seeded demo up to the present while filling in its history, until the signal stops it. */
export async function runDemo(services: Services, signal: AbortSignal): Promise<void> {
  const world = await loadWorld(services);
  let bookedUntil = await resumePoint(services, world);
  try {
    while (!signal.aborted) {
      bookedUntil = await catchUp(services, world, bookedUntil, signal);
      const extended = await extendHistory(services, world, signal);
      if (!extended) await sleep(tickMs, undefined, { signal });
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}
