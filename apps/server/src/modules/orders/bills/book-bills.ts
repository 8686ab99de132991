import type { OrderSource } from '@evcs/domain/orders';
import type { Tx } from '../../../platform/db/db.ts';
import { type Batch, type Owned, ownedBy } from '../../../platform/db/owned.ts';
import { transact } from '../../../platform/db/transact.ts';
import { publishChange } from '../../../platform/live.ts';
import type { Services } from '../../../platform/services.ts';
import { traceSites } from '../../assets/index.ts';
import { lockBatch } from '../../operators/index.ts';
import { keyOf, type OrderKey } from '../order-keys.ts';
import { type Bill, type BillOutcome, withNumber } from './bill.ts';
import { enterBooks } from './enter-books.ts';
import { findBilled, findTwins } from './find-billed.ts';
import { findOverlaps } from './find-overlaps.ts';
import { impossibilityOf } from './hold-reason.ts';
import { judgeBills, type Judgement } from './judge-bills.ts';
import { reviseOrders } from './revise-orders.ts';
import { preparePartitions, storeBills } from './store-bills.ts';

interface Booking {
  source: OrderSource;
  /** Says what would happen, and changes nothing. */
  dryRun?: boolean;
}

/**
 * The one path for bills, from the feed, a file or the demo. It stores, settles and counts them in one
 * transaction. The outcomes are in the order of the bills.
 */
export async function bookBills(
  { db, now: clock }: Pick<Services, 'db' | 'now'>,
  batch: Batch<'bills', Bill> & Booking,
): Promise<BillOutcome[]> {
  const bills =
    batch.operatorId === undefined ? batch.bills : ownedBy(batch.operatorId, batch.bills);
  const now = clock();
  if (!batch.dryRun) {
    // Partitions are made ahead of the transaction, which keeps their lock short.
    const bookable = bills.filter((bill) => !impossibilityOf(bill, now));
    await preparePartitions(
      db,
      bookable.map(({ endedAt }) => endedAt),
    );
  }
  return transact(db, async (tx) => {
    await lockBatch(tx, batch.operatorId, bills);
    return applyBills(tx, bills, batch, now);
  });
}

async function applyBills(
  tx: Tx,
  bills: readonly Owned<Bill>[],
  { source, dryRun }: Booking,
  now: Date,
): Promise<BillOutcome[]> {
  const entries = bills.map(({ operatorId, ...given }, position) => {
    const bill = withNumber(given);
    return { operatorId, orderNo: bill.orderNo, bill, position, isDerived: given.orderNo === null };
  });
  const { stored, storedConflicts } = await findBilled(tx, entries);
  // A bill may complete a stored one, and the two together then name its site.
  const siteOf = await traceSites(tx, [...bills, ...stored.filter(({ billedAt }) => billedAt)]);

  const outcomes: BillOutcome[] = [];
  const judgements: Owned<Judgement>[] = [];
  for (const [operatorId, own] of Map.groupBy(entries, (entry) => entry.operatorId)) {
    const isOwn = (row: OrderKey) => row.operatorId === operatorId;
    const derived = own.filter(({ isDerived }) => isDerived).map(({ bill }) => bill);
    const twins = await findTwins(tx, operatorId, derived);
    const judgement = judgeBills(
      own.map(({ bill }) => ({
        bill,
        site: siteOf({ ...bill, operatorId }),
        hasTwin: twins.has(bill.orderNo),
      })),
      {
        operatorId,
        source,
        now,
        siteOf: (bill) => siteOf({ ...bill, operatorId }),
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
  await reviseOrders(
    tx,
    judgements.flatMap(({ revisions }) => revisions),
    siteOf,
    now,
  );
  await publishChange(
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
