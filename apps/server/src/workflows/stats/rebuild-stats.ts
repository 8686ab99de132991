import { setImmediate } from 'node:timers/promises';
import { rebuildStationSums } from '../../modules/assets/sums/resum-stations.ts';
import { lockOperator } from '../../modules/operators/lock-operator.ts';
import { resumAvailability } from '../../modules/stats/availability/sums.ts';
import { monthsToRebuild, rebuildMonth } from '../../modules/stats/rollups/rebuild-rollups.ts';
import { allOf, equals } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import { transact } from '../../platform/db/transact.ts';

/** Sums an operator's assets, their states and their availability afresh. */
export async function rebuildSums(db: Db, operatorId: string): Promise<void> {
  await transact(db, async (tx) => {
    await lockOperator(tx, operatorId);
    await rebuildStationSums(tx, operatorId);
  });
  await transact(db, (tx) => resumAvailability(tx, operatorId));
}

/** Sums everything afresh. An operator's bills wait for one month at most, and nobody else's wait at all. */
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
