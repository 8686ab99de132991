import { setTimeout as sleep } from 'node:timers/promises';
import { readDemoProgress } from '../platform/installation.ts';
import type { Services } from '../platform/services.ts';
import { seedAlarms } from './seeds/alarms.ts';

const checkEveryMs = 3000;
/**
 * The share of the history that must be added between passes. Each pass reads the whole history, so passes
 * are kept few.
 */
const step = 0.1;

/** Adds the message counts and the alarms that go with the past orders, as their history fills in. */
export async function followHistory(services: Services, signal: AbortSignal): Promise<void> {
  let followed = -1;
  while (followed < 1 && (await sleep(checkEveryMs, true, { signal }).catch(() => false))) {
    const progress = await readDemoProgress(services.db);
    if (progress === 0 || (progress < 1 && progress < followed + step)) continue;
    await seedAlarms(services);
    followed = progress;
  }
}
