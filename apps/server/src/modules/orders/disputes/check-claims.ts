import { orderStatus } from '@evcs/domain/enums';
import { disputeReason } from '@evcs/domain/orders';
import { sql } from 'kysely';
import { records } from '../../../platform/db/bulk.ts';
import type { Tx } from '../../../platform/db/db.ts';
import { transact } from '../../../platform/db/transact.ts';
import type { Services } from '../../../platform/services.ts';
import { lockOperator } from '../../operators/index.ts';

/** Compares an operator's list of orders with our books, and stores the disputes with the operator's figures. */
export const reconcileOrders = (
  { db, now }: Pick<Services, 'db' | 'now'>,
  { operatorId, check }: { operatorId: string; check: OrderCheck },
): Promise<Dispute[]> =>
  transact(db, async (tx) => {
    await lockOperator(tx, operatorId);
    return checkClaims(tx, operatorId, check, now());
  });

/** What an operator's own books say of an order. */
export interface Claim {
  orderNo: string;
  energyWh?: number;
  totalFen?: number;
}

export interface OrderCheck {
  checkNo: string;
  orders?: readonly Claim[];
}

export interface Dispute extends Claim {
  /** A `disputeReason` code. */
  reason: number;
}

const { unknownOrder, notBooked, amountDiffers, energyDiffers } = disputeReason.code;

const compared = sql`id, status, billed_at, energy_wh, total_fen, city_code, county_code`;

/**
 * Joins `ours`, the order if there is one, to rows named `claim`. An order is mostly checked within a week of its end,
 * so that week's partition is tried before every month's. `distinct` lets a count skip the join.
 */
export const joinOurs = sql`
  left join order_keys on order_keys.order_no = claim.order_no and order_keys.operator_id = claim.operator_id
  left join lateral (
    select distinct on (id) * from (
      select ${compared} from booked_orders
      where id = order_keys.id and ended_at between claim.checked_at - interval '168 hours' and claim.checked_at
      union all select ${compared} from orders where id = order_keys.id
      limit 1
    ) found
  ) ours on ours.id = order_keys.id`;

/**
 * The reason for a dispute, or null when both sides agree. A check states energy only to 10 Wh, although
 * its bill may have been finer.
 */
export const difference = sql<number | null>`case
  when ours.billed_at is null then ${sql.lit(unknownOrder)}
  when ours.status < ${sql.lit(orderStatus.code.unpaid)} then ${sql.lit(notBooked)}
  when claim.total_fen <> coalesce(ours.total_fen, 0) then ${sql.lit(amountDiffers)}
  when abs(claim.energy_wh - coalesce(ours.energy_wh, 0)) >= 10 then ${sql.lit(energyDiffers)}
end`;

/** Compares by order number, whatever the check's window. An order has one dispute, with its latest claim. */
async function checkClaims(
  tx: Tx,
  operatorId: string,
  { checkNo, orders = [] }: OrderCheck,
  checkedAt: Date,
): Promise<Dispute[]> {
  const claims = [...new Map(orders.map((claim) => [claim.orderNo, claim])).values()];
  if (claims.length === 0) return [];
  const rows = claims.map(({ orderNo, energyWh, totalFen }) => ({
    operatorId,
    orderNo,
    energyWh,
    totalFen,
    checkedAt,
  }));

  const differing = await sql<{ orderNo: string; reason: number }>`
    with compared as (
      select claim.operator_id, claim.order_no, claim.energy_wh, claim.total_fen, ${difference} as reason
      from ${records('orderDisputes', rows)} claim ${joinOurs}
    ), agreed as (
      update order_disputes stored
      set check_no = ${checkNo}, checked_at = ${checkedAt}, energy_wh = compared.energy_wh, total_fen = compared.total_fen
      from compared
      where compared.reason is null and stored.order_no = compared.order_no and stored.operator_id = compared.operator_id
    )
    insert into order_disputes (operator_id, order_no, energy_wh, total_fen, reason, check_no, checked_at)
    select *, ${checkNo}::text, ${checkedAt}::timestamptz from compared where reason is not null
    on conflict (order_no, operator_id) do update set
      check_no = excluded.check_no, checked_at = excluded.checked_at, reason = excluded.reason,
      energy_wh = excluded.energy_wh, total_fen = excluded.total_fen
    returning order_no, reason`.execute(tx);

  const reasons = new Map(differing.rows.map(({ orderNo, reason }) => [orderNo, reason]));
  return claims.flatMap(({ orderNo, energyWh, totalFen }) => {
    const reason = reasons.get(orderNo);
    return reason ? [{ orderNo, energyWh, totalFen, reason }] : [];
  });
}
