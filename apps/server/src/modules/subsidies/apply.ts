import { insertMany, isAnyOf } from '../../platform/db/bulk.ts';
import type { Tx } from '../../platform/db/db.ts';
import type { Row } from '../../platform/db/tables.ts';
import { claimOf } from './award.ts';

export interface Earning {
  order: Row<'bookedOrders'>;
  member: Row<'members'>;
  /** The order as it was until now. The rules that it met then have already been applied. */
  movedFrom?: Row<'bookedOrders'>;
}

/**
 * Makes one application for each rule that an order qualifies for. An order that is booked again is
 * judged by the rules as they stood for it, and what staff rejected stays rejected.
 */
export async function applyForSubsidies(tx: Tx, earnings: readonly Earning[], now: Date) {
  if (earnings.length === 0) return [];
  const rules = await tx
    .selectFrom('subsidyRules')
    .select(['id as ruleId', 'name as ruleName', 'terms', 'disabled'])
    .orderBy('id')
    .execute();
  if (rules.length === 0) return [];
  const orderIds = earnings.map(({ order }) => order.id);
  const stationIds = earnings
    .flatMap(({ order, movedFrom }) => [order.stationId, movedFrom?.stationId])
    .filter((id) => typeof id === 'number');
  const earlier = await tx
    .selectFrom('subsidies')
    .select(['orderId', 'ruleId', 'ruleName', 'terms', 'closedBy'])
    .where(isAnyOf('orderId', orderIds))
    .orderBy('id')
    .execute();
  const stations = await tx
    .selectFrom('stations')
    .select(['id', 'stars'])
    .where(isAnyOf('id', stationIds))
    .execute();
  const stars = new Map<number | null, number | null>(stations.map((row) => [row.id, row.stars]));

  const applications = earnings.flatMap(({ order, member, movedFrom }) => {
    const { id: orderId, endedAt } = order;
    const factsAt = (state: Row<'bookedOrders'>) => ({
      ...state,
      stars: stars.get(state.stationId) ?? null,
      level: member.level,
    });
    return rules.flatMap((rule) => {
      const last = earlier.findLast((row) => row.orderId === orderId && row.ruleId === rule.ruleId);
      if (last ? !last.closedBy : rule.disabled || member.disabled) return [];
      const { ruleId, ruleName, terms } = last ?? rule;
      if (movedFrom && claimOf(terms, factsAt(movedFrom))) return [];
      const claim = claimOf(terms, factsAt(order));
      const about = { orderId, memberId: member.id, endedAt, createdAt: now };
      return claim ? [{ ...about, ruleId, ruleName, terms, ...claim }] : [];
    });
  });
  await insertMany(tx, 'subsidies', applications);
  return applications;
}
