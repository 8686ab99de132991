import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { listOrderDisputes, OrderDispute } from '@evcs/contract/orders';
import { formatKwh } from '@evcs/domain/energy';
import { formatYuan } from '@evcs/domain/money';
import type { Scope } from '@evcs/domain/scope';
import { toIso } from '@evcs/domain/time';
import { sql } from 'kysely';
import { allOf, equals, inScope, startsWith } from '../../../platform/db/conditions.ts';
import type { Db } from '../../../platform/db/db.ts';
import type { Listing } from '../../../platform/db/paging.ts';
import type { Row } from '../../../platform/db/tables.ts';
import { ifKnown } from '../../../platform/if-known.ts';
import type { StoredOrder } from '../tables.ts';
import { difference, joinOurs } from './check-claims.ts';

interface DisputeRow extends Row<'orderDisputes'>, Pick<OrderDispute, 'state' | 'operatorName'> {
  orderId: number | null;
  ourWh: number | null;
  ourFen: number | null;
}

/**
 * Compares each claim with the order as it is now, so that a late or corrected bill resolves the dispute
 * by itself.
 */
const disputes = sql<DisputeRow>`(
  select claim.id, claim.operator_id, claim.order_no, claim.check_no, claim.checked_at, claim.energy_wh, claim.total_fen,
    coalesce(${difference}, claim.reason) as reason,
    case when ${difference} is null then 'resolved' else 'open' end as state,
    (select name from operators where operators.id = claim.operator_id) as operator_name,
    ours.id as order_id, ours.city_code, ours.county_code,
    case when ours.billed_at is not null then ours.energy_wh end as our_wh,
    case when ours.billed_at is not null then ours.total_fen end as our_fen
  from order_disputes claim ${joinOurs})`.as('disputes');

const presentDispute = (row: DisputeRow): OrderDispute => ({
  id: String(row.id),
  orderNo: row.orderNo,
  orderId: ifKnown(row.orderId, String),
  operatorId: row.operatorId,
  operatorName: row.operatorName,
  checkNo: row.checkNo,
  checkedAt: toIso(row.checkedAt),
  reason: row.reason,
  state: row.state,
  theirEnergyKwh: ifKnown(row.energyWh, formatKwh),
  ourEnergyKwh: ifKnown(row.ourWh, formatKwh),
  theirAmount: ifKnown(row.totalFen, formatYuan),
  ourAmount: ifKnown(row.ourFen, formatYuan),
});

export const disputeListing = (
  db: Db,
  scope: Scope,
  filters: ParsedInputOf<typeof listOrderDisputes>,
): Listing<DisputeRow, OrderDispute, 'checkedAt'> => ({
  rows: db
    .selectFrom(disputes)
    .selectAll()
    .where(
      allOf(
        inScope('disputes', scope, filters),
        startsWith('disputes.orderNo', filters.q),
        equals('disputes.reason', filters.reason),
        equals('disputes.state', filters.state),
      ),
    ),
  sorts: { checkedAt: 'checkedAt' },
  defaultSort: '-checkedAt',
  tieBreaker: 'id',
  isKeyed: true,
  present: presentDispute,
});

export async function findDispute(
  db: Db,
  { operatorId, orderNo }: StoredOrder,
): Promise<OrderDispute | null> {
  const row = await db
    .selectFrom(disputes)
    .selectAll()
    .where('operatorId', '=', operatorId)
    .where('orderNo', '=', orderNo)
    .executeTakeFirst();
  return row ? presentDispute(row) : null;
}
