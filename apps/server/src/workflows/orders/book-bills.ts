import type { OrderSource } from '@evcs/domain/orders';
import { traceSites } from '../../modules/assets/trace-sites.ts';
import { lockOperator } from '../../modules/operators/lock-operator.ts';
import { type Bill, type BillOutcome, withNumber } from '../../modules/orders/bill.ts';
import { findOrdersByNumber, findTwins } from '../../modules/orders/find-billed.ts';
import { findOverlaps } from '../../modules/orders/find-overlaps.ts';
import { holdReasonOf } from '../../modules/orders/hold-reason.ts';
import { judgeBills } from '../../modules/orders/judge-bills.ts';
import { preparePartitions } from '../../modules/orders/prepare-partitions.ts';
import { storeBills } from '../../modules/orders/store-bills.ts';
import { transact } from '../../platform/db/transact.ts';
import type { Services } from '../../platform/services.ts';
import { announce } from '../../platform/live.ts';
import { enterBooks } from './enter-books.ts';

export interface BillBatch {
  operatorId: string;
  source: OrderSource;
  bills: readonly Bill[];
  /** Says what would happen, and changes nothing. */
  dryRun?: boolean;
}

/**
 * The one path for bills, from the feed, a file or the demo: it stores, settles and counts a batch
 * in one transaction. The outcomes are in the order of the bills.
 */
export async function bookBills(
  services: Pick<Services, 'db' | 'now'>,
  { operatorId, source, bills, dryRun }: BillBatch,
): Promise<BillOutcome[]> {
  const context = { operatorId, source, now: services.now() };
  const numbered = bills.map(withNumber);
  const derived = numbered.filter((_, index) => bills[index]?.orderNo === null);
  if (!dryRun) {
    const bookable = bills.filter((bill) => !holdReasonOf(bill, null, context.now));
    await preparePartitions(
      services.db,
      bookable.map(({ endedAt }) => endedAt),
    );
  }

  return transact(services.db, async (tx) => {
    await lockOperator(tx, operatorId);
    const siteOf = await traceSites(tx, operatorId, bills);
    const twins = await findTwins(tx, operatorId, derived);
    const known = await findOrdersByNumber(
      tx,
      operatorId,
      numbered.map(({ orderNo }) => orderNo),
    );

    const traced = numbered.map((bill) => ({
      bill,
      site: siteOf(bill),
      hasTwin: twins.has(bill.orderNo),
    }));
    const judgement = judgeBills(traced, { ...context, ...known });
    if (dryRun) return judgement.outcomes;

    const booked = await storeBills(tx, judgement);
    await enterBooks(tx, booked, siteOf, context.now);
    await announce(tx, 'orders', operatorId, judgement.touched);

    // A file's connector ids are often unique only within a pile, and nobody reads its findings.
    const overlapping = await findOverlaps(tx, operatorId, source === 'file' ? [] : booked);
    for (const { orderNo, result, findings } of judgement.outcomes) {
      if (result === 'booked' && overlapping.has(orderNo)) findings.push('overlap');
    }
    return judgement.outcomes;
  });
}
