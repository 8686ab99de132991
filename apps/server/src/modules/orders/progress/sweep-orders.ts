import { ownedBy } from '../../../platform/db/owned.ts';
import { transact } from '../../../platform/db/transact.ts';
import { publishChange } from '../../../platform/live.ts';
import type { Services } from '../../../platform/services.ts';
import { lockOperator } from '../../operators/index.ts';
import { markSilent, operatorsWithSilentOrders } from './silent-orders.ts';

/** Marks an order as in error when there has been no news of it for too long. */
export async function sweepOrders({
  db,
  config,
  now,
}: Pick<Services, 'db' | 'config' | 'now'>): Promise<void> {
  const since = new Date(now().getTime() - config.EVCS_SILENT_ORDER_MINUTES * 60_000);
  for (const operatorId of await operatorsWithSilentOrders(db, since)) {
    await transact(db, async (tx) => {
      await lockOperator(tx, operatorId);
      await publishChange(
        tx,
        'orders',
        ownedBy(operatorId, await markSilent(tx, operatorId, since)),
      );
    });
  }
}
