import { orderStatus } from '@evcs/domain/enums';
import { sql } from 'kysely';
import { isAnyOf } from '../../../platform/db/bulk.ts';
import { allOf } from '../../../platform/db/conditions.ts';
import type { Db, Tx } from '../../../platform/db/db.ts';
import type { OrderPlace } from '../../assets/index.ts';
import { activeStatuses } from '../state-machine.ts';

const silentSince = (since: Date) =>
  allOf(isAnyOf('status', activeStatuses), sql`last_seen_at < ${since}`);

export async function operatorsWithSilentOrders(db: Db, since: Date): Promise<string[]> {
  const rows = await db
    .selectFrom('openOrders')
    .select('operatorId')
    .distinct()
    .where(silentSince(since))
    .execute();
  return rows.map(({ operatorId }) => operatorId);
}

export const markSilent = (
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
