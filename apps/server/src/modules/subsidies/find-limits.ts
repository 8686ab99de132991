import { quotaType } from '@evcs/domain/enums';
import { periodDays } from '@evcs/domain/time';
import { sql } from 'kysely';
import { allOf, type Condition, equals, instantWithin } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Row } from '../../platform/db/tables.ts';
import { afterRefunds, capPeriodOf } from './award.ts';
import type { AwardLimits } from './tables.ts';

type Application = Row<'subsidies'>;

const heldWhere = (condition: Condition) =>
  sql<number>`(select coalesce(sum(awarded_fen - withdrawn_fen), 0) from subsidies where ${condition})`;

function sharesCap({ terms: { cap }, memberId, ruleId, endedAt }: Application): Condition {
  if (!cap || cap.type === quotaType.code.perOrder) return sql`false`;
  const period = capPeriodOf(cap.type, endedAt);
  return allOf(
    equals('subsidies.memberId', memberId),
    equals('subsidies.ruleId', ruleId),
    period ? instantWithin('subsidies.endedAt', periodDays(period)) : undefined,
  );
}

/**
 * Finds what limits a pending application now. The limits hold for as long as its member and its rule are
 * locked.
 */
export async function findLimits(
  db: Db,
  application: Application,
): Promise<{ limits: AwardLimits; awaitsPayment: boolean }> {
  const { orderId, ruleId, claimedFen, terms } = application;
  const found = await db
    .selectFrom(['memberOrders', 'subsidyRules'])
    .select(['state', 'totalFen', 'refundFen', 'subsidyFen', 'budgetFen', 'usedFen'])
    .select(heldWhere(equals('subsidies.orderId', orderId)).as('onOrder'))
    .select(heldWhere(sharesCap(application)).as('inCap'))
    .where('orderId', '=', orderId)
    .where('subsidyRules.id', '=', ruleId)
    .executeTakeFirstOrThrow();
  const { totalFen, refundFen } = found;
  return {
    // Until the order is paid, it is not known how much of it subsidy pays.
    awaitsPayment: found.state === 'unpaid',
    limits: {
      afterRefunds: afterRefunds(claimedFen, found),
      order: totalFen - refundFen - found.subsidyFen - found.onOrder,
      cap: terms.cap && Math.max(0, terms.cap.fen - found.inCap),
      budget: found.budgetFen - found.usedFen,
    },
  };
}
