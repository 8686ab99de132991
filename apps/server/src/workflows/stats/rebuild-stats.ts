import { setImmediate } from 'node:timers/promises';
import { lockOperator } from '../../modules/operators/lock-operator.ts';
import { monthsToRebuild, rebuildMonth } from '../../modules/stats/rebuild-rollups.ts';
import { allOf, equals } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import { transact } from '../../platform/db/transact.ts';

/** Sums the orders afresh. An operator's bills wait for one month at most, and nobody else's wait at all. */
export async function rebuildStatistics(
  db: Db,
  { operatorId }: { operatorId?: string },
  signal: AbortSignal,
): Promise<void> {
  const operators = await db
    .selectFrom('operators')
    .select('id')
    .where(allOf(equals('id', operatorId)))
    .execute();
  for (const { id } of operators) {
    for (const month of await monthsToRebuild(db, id)) {
      await setImmediate(undefined, { signal });
      await transact(db, async (tx) => {
        await lockOperator(tx, id);
        await rebuildMonth(tx, id, month);
      });
    }
  }
}
