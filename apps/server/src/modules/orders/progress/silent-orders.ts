import { orderStatus } from '@evcs/domain/enums';
import { sql } from 'kysely';
import { isAnyOf } from '../../../platform/db/bulk.ts';
import { allOf } from '../../../platform/db/conditions.ts';
import type { Db, Tx } from '../../../platform/db/db.ts';
import { ownedBy } from '../../../platform/db/owned.ts';
import { transact } from '../../../platform/db/transact.ts';
import { publishChange } from '../../../platform/live.ts';
import type { Services } from '../../../platform/services.ts';
import type { OrderPlace } from '../../assets/index.ts';
import { lockOperator } from '../../operators/index.ts';
import { activeStatuses } from '../state-machine.ts';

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

const silentSince = (since: Date) =>
  allOf(isAnyOf('status', activeStatuses), sql`last_seen_at < ${since}`);

async function operatorsWithSilentOrders(db: Db, since: Date): Promise<string[]> {
  const rows = await db
    .selectFrom('openOrders')
    .select('operatorId')
    .distinct()
    .where(silentSince(since))
    .execute();
  return rows.map(({ operatorId }) => operatorId);
}

const markSilent = (
  tx: Tx,
  operatorId: string,
  since: Date,
): Promise<Pick<OrderPlace, 'stationId' | 'cityCode' | 'countyCode'>[]> =>
  tx
    .updateTable('openOrders')
    .set({ status: orderStatus.code.inError })
    .where('operatorId', '=', operatorId)
    .where(silentSince(since))
    .returning(['stationId', 'cityCode', 'countyCode'])
    .execute();

/** For each operator, the charges that the platform started and that may still be running unheard. */
export const findQuietCharges = (db: Db, since: Date) =>
  db
    .selectFrom('openOrders')
    .select(['operatorId', sql<string[]>`array_agg(order_no order by last_seen_at)`.as('orderNos')])
    .where('source', '=', 'platform')
    .where('status', '<', orderStatus.code.awaitingBill)
    .where(silentSince(since))
    .groupBy('operatorId')
    .execute();
