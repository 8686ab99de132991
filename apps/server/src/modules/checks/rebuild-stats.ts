import { setImmediate } from 'node:timers/promises';
import * as z from 'zod';
import { allOf, equals } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import { transact } from '../../platform/db/transact.ts';
import { jobKind } from '../../platform/jobs/job-kind.ts';
import { rebuildStationSums } from '../assets/index.ts';
import { resumAvailability } from '../availability/index.ts';
import { lockOperator } from '../operators/index.ts';
import { monthsToRebuild, rebuildMonth } from '../stats/index.ts';
import type { Upgrade } from '../../platform/registry.ts';

export const rebuildStatsJob = jobKind({
  name: 'rebuild-stats',
  label: { zh: '重建统计', en: 'Rebuild the statistics' },
  data: z.object({ operatorId: z.string().optional() }),
  timeoutSeconds: 6 * 3600,
  retries: 1,
});

/** Sums an operator's assets, their states and their availability afresh. */
export async function rebuildSums(db: Db, operatorId: string): Promise<void> {
  await transact(db, async (tx) => {
    await lockOperator(tx, operatorId);
    await rebuildStationSums(tx, operatorId);
  });
  await transact(db, (tx) => resumAvailability(tx, operatorId));
}

/**
 * Rebuilds all sums. An operator's bills wait only while one of its months is rebuilt, and other
 * operators' bills do not wait.
 */
export async function rebuildStatistics(
  db: Db,
  { operatorId, skipOrders }: { operatorId?: string; skipOrders?: boolean },
  signal?: AbortSignal,
): Promise<void> {
  const operators = await db
    .selectFrom('operators')
    .select('id')
    .where(allOf(equals('id', operatorId)))
    .execute();
  for (const { id } of operators) {
    signal?.throwIfAborted();
    await rebuildSums(db, id);
    if (skipOrders) continue;
    for (const month of await monthsToRebuild(db, id)) {
      await setImmediate(undefined, { signal });
      await transact(db, async (tx) => {
        await lockOperator(tx, id);
        await rebuildMonth(tx, id, month);
      });
    }
  }
}

/** Makes every sum of orders and assets, after a migration has emptied them. */
export const sumAfterUpgrade: Upgrade = async (tx, _now, say) => {
  const operators = await tx.selectFrom('operators').select('id').orderBy('id').execute();
  const months: [operatorId: string, month: string][] = [];
  for (const { id } of operators) {
    await rebuildStationSums(tx, id);
    for (const month of await monthsToRebuild(tx, id)) months.push([id, month]);
  }
  let said = -1;
  for (const [done, [operatorId, month]] of months.entries()) {
    const percent = Math.floor((done / months.length) * 20) * 5;
    if (percent > said) say(`Upgrading: summing the stored orders, ${(said = percent)}%`);
    await rebuildMonth(tx, operatorId, month);
  }
  say('Upgrading: the stored orders are summed');
};
