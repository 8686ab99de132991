import type { OutputOf, ParsedInputOf } from '@evcs/contract/endpoint';
import type { previewRule } from '@evcs/contract/subsidies';
import { quotaType } from '@evcs/domain/enums';
import { formatYuan } from '@evcs/domain/money';
import { addMonths, dayOf, periodDays } from '@evcs/domain/time';
import type { NotNull } from 'kysely';
import { allOf, instantWithin } from '../../platform/db/conditions.ts';
import { readAll } from '../../platform/db/read-all.ts';
import type { Services } from '../../platform/services.ts';
import { afterRefunds, capPeriodOf, claimOf } from './award.ts';
import { readTerms } from './terms.ts';

/**
 * Estimates a rule's cost as if it had been the only rule, and each of its applications had been approved
 * in turn.
 */
export async function previewCost(
  { db, now, province }: Pick<Services, 'db' | 'now' | 'province'>,
  input: ParsedInputOf<typeof previewRule>,
): Promise<OutputOf<typeof previewRule>> {
  const month = addMonths(dayOf(now()), -1).slice(0, 7);
  const days = periodDays(month);
  const terms = readTerms({ ...input, ...days }, province);
  const rows = db
    .selectFrom('memberOrders as links')
    .innerJoin('bookedOrders as orders', 'orders.id', 'links.orderId')
    .innerJoin('members', 'members.id', 'links.memberId')
    .leftJoin('stations', 'stations.id', 'orders.stationId')
    .select(['orderId', 'memberId', 'level', 'stars', 'energyWh', 'subsidyFen'])
    // Read in the order of the links' own index, a batch joins only its own orders.
    .select(['links.endedAt', 'orders.cityCode', 'orders.totalFen', 'orders.refundFen'])
    .$narrowType<{ endedAt: NotNull }>()
    .where(allOf(instantWithin('links.endedAt', days), instantWithin('orders.endedAt', days)));
  const batches = readAll(db, {
    rows,
    sorts: { end: 'endedAt' },
    defaultSort: 'end',
    tieBreaker: 'orderId',
    present: (row) => row,
  });

  const { cap } = terms;
  const capUsed = new Map<string, number>();
  const members = new Set<number>();
  let orders = 0;
  let costFen = 0;
  for await (const batch of batches) {
    for (const order of batch) {
      const claim = claimOf(terms, order);
      if (!claim) continue;
      const { claimedFen, totalFen } = claim;
      const { memberId, refundFen } = order;
      const capKey = `${memberId} ${cap && capPeriodOf(cap.type, order.endedAt)}`;
      const usedFen = capUsed.get(capKey) ?? 0;
      const fen = Math.min(
        afterRefunds(claimedFen, { totalFen, refundFen }),
        totalFen - refundFen - order.subsidyFen,
        (cap?.fen ?? Infinity) - usedFen,
      );
      if (cap?.type !== quotaType.code.perOrder) capUsed.set(capKey, usedFen + fen);
      members.add(memberId);
      orders++;
      costFen += fen;
    }
  }
  return {
    month,
    orders,
    members: members.size,
    cost: formatYuan(Math.min(costFen, input.budget)),
    costWithoutBudget: formatYuan(costFen),
  };
}
