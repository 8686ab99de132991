import type { OrderSource } from '@evcs/domain/orders';
import { traceSites } from '../../modules/assets/trace-sites.ts';
import { lockOperator } from '../../modules/operators/lock-operator.ts';
import { type Bill, type BillOutcome, withNumber } from '../../modules/orders/bills/bill.ts';
import { findBilled, findTwins } from '../../modules/orders/bills/find-billed.ts';
import { findOverlaps } from '../../modules/orders/bills/find-overlaps.ts';
import { holdReasonOf } from '../../modules/orders/bills/hold-reason.ts';
import { type Judgement, judgeBills } from '../../modules/orders/bills/judge-bills.ts';
import { keyOf, type OrderKey } from '../../modules/orders/order-keys.ts';
import { preparePartitions } from '../../modules/orders/prepare-partitions.ts';
import { storeBills } from '../../modules/orders/bills/store-bills.ts';
import type { Db, Tx } from '../../platform/db/db.ts';
import { type Owned, ownedBy } from '../../platform/db/owned.ts';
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

/** One operator's bills, in one transaction. */
export async function bookBills(
  { db, now: clock }: Pick<Services, 'db' | 'now'>,
  { operatorId, bills, ...booking }: BillBatch,
): Promise<BillOutcome[]> {
  const now = clock();
  if (!booking.dryRun) await prepareBooks(db, bills, now);
  return transact(db, async (tx) => {
    await lockOperator(tx, operatorId);
    return applyBills(tx, ownedBy(operatorId, bills), { ...booking, now });
  });
}

/** Makes the partitions that these bills need. It goes ahead of their transaction. */
export const prepareBooks = (db: Db, bills: readonly Bill[], now: Date): Promise<void> =>
  preparePartitions(
    db,
    bills.filter((bill) => !holdReasonOf(bill, null, now)).map(({ endedAt }) => endedAt),
  );

/**
 * The one path for bills, from the feed, a file or the demo: it stores, settles and counts them.
 * The caller holds the operators' locks. The outcomes are in the order of the bills.
 */
export async function applyBills(
  tx: Tx,
  bills: readonly Owned<Bill>[],
  { source, dryRun, now }: Pick<BillBatch, 'source' | 'dryRun'> & { now: Date },
): Promise<BillOutcome[]> {
  const entries = bills.map(({ operatorId, ...given }, position) => {
    const bill = withNumber(given);
    return { operatorId, orderNo: bill.orderNo, bill, position, isDerived: given.orderNo === null };
  });
  const siteOf = await traceSites(tx, bills);
  const { stored, storedConflicts } = await findBilled(tx, entries);

  const outcomes: BillOutcome[] = [];
  const judgements: Owned<Judgement>[] = [];
  for (const [operatorId, own] of Map.groupBy(entries, (entry) => entry.operatorId)) {
    const isOwn = (row: OrderKey) => row.operatorId === operatorId;
    const derived = own.filter(({ isDerived }) => isDerived).map(({ bill }) => bill);
    const twins = await findTwins(tx, operatorId, derived);
    const judgement = judgeBills(
      own.map(({ bill }) => ({
        bill,
        site: siteOf({
          operatorId,
          connectorCode: bill.connectorCode,
          namedStation: bill.namedStation,
        }),
        hasTwin: twins.has(bill.orderNo),
      })),
      {
        operatorId,
        source,
        now,
        stored: stored.filter(isOwn),
        storedConflicts: storedConflicts.filter(isOwn),
      },
    );
    judgements.push({ operatorId, ...judgement });
    for (const [index, { position }] of own.entries()) {
      const outcome = judgement.outcomes[index];
      if (outcome) outcomes[position] = outcome;
    }
  }
  if (dryRun) return outcomes;

  const booked = await storeBills(tx, judgements);
  await enterBooks(tx, booked, siteOf, now);
  await announce(
    tx,
    'orders',
    judgements.flatMap(({ touched }) => touched),
  );

  // A file's connector ids are often unique only within a pile, and nobody reads its findings.
  const overlapping = new Set((await findOverlaps(tx, source === 'file' ? [] : booked)).map(keyOf));
  for (const entry of entries) {
    const outcome = outcomes[entry.position];
    if (outcome?.result === 'booked' && overlapping.has(keyOf(entry)))
      outcome.findings.push('overlap');
  }
  return outcomes;
}
