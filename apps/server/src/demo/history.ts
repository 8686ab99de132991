import { addDays, dayOf, daysBetween, startOfDay } from '@evcs/domain/time';
import { tidyEmbedded } from '../platform/db/embedded/tidy-embedded.ts';
import { readDemoProgress, saveDemoProgress } from '../platform/installation.ts';
import { bookCharges, type DemoRun } from './book-charges.ts';
import { memberCharges } from './world/member-charges.ts';
import { type DemoOperator, operators } from './world/operators.ts';

const historyStepDays = 7;

/**
 * The day from which to book again, in case the last run left a gap. Days are booked in order, and no
 * operator lags by more than a day, so this is the day before the newest order's.
 */
export async function resumePoint({ services, world }: DemoRun): Promise<Date> {
  const founded = startOfDay(world.foundedOn);
  const operatorIds = operators.map(({ id }) => id);
  const latest = await services.db
    .selectFrom('bookedOrders')
    .select('endedAt')
    .where('operatorId', 'in', operatorIds)
    .where('source', '=', 'feed')
    .where('endedAt', '>=', startOfDay(addDays(world.foundedOn, 1)))
    .orderBy('endedAt', 'desc')
    .limit(1)
    .executeTakeFirst();
  return latest ? startOfDay(addDays(dayOf(latest.endedAt), -1)) : founded;
}

/** Books a day at a time: the feeds up to a time, and the files up to the midnight before it. */
export async function catchUp(run: DemoRun, whose: DemoOperator[], since: Date, until: Date) {
  for (let day = dayOf(since); startOfDay(day) < until; day = addDays(day, 1)) {
    const midnight = startOfDay(addDays(day, 1));
    const isOver = midnight <= until;
    const due = whose.filter(({ sendsFiles }) => isOver || !sendsFiles);
    await bookCharges(run, due, { from: startOfDay(day), to: isOver ? midnight : until });
  }
}

async function readHistory({ services: { db, config }, world }: DemoRun) {
  const allDays = Math.min(daysBetween(world.firstDay, world.foundedOn), config.EVCS_DEMO_DAYS);
  return { allDays, doneDays: Math.round((await readDemoProgress(db)) * allDays) };
}

/** Whether the history has been booked back to a day, or as far as it will ever go. */
export async function historyReaches(run: DemoRun, day: string): Promise<boolean> {
  const { allDays, doneDays } = await readHistory(run);
  return doneDays >= Math.min(allDays, daysBetween(day, run.world.foundedOn));
}

/** Books the newest days that the history still lacks, and tells whether there were any. */
export async function extendHistory(run: DemoRun): Promise<boolean> {
  const { db, config } = run.services;
  const { foundedOn } = run.world;
  const { allDays, doneDays } = await readHistory(run);
  if (doneDays >= allDays) return false;

  const reachedDays = Math.min(doneDays + historyStepDays, allDays);
  const from = startOfDay(addDays(foundedOn, -reachedDays));
  const to = startOfDay(addDays(foundedOn, -doneDays));
  const ofMembers = memberCharges(run.world, config.EVCS_DEMO_DAYS).map(({ orderNo }) => orderNo);
  await bookCharges(run, operators, { from, to }, new Set(ofMembers));
  // This analyses only the tables that have grown by a tenth, so it does less work as the history grows.
  if (!config.DATABASE_URL) await tidyEmbedded(db);
  await saveDemoProgress(db, reachedDays / allDays);
  return true;
}
