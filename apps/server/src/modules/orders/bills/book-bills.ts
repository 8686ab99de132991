import type { OrderSource } from '@evcs/domain/orders';
import type { Tx } from '../../../platform/db/db.ts';
import { type Batch, type Owned, ownedBy } from '../../../platform/db/owned.ts';
import { transact } from '../../../platform/db/transact.ts';
import type { Services } from '../../../platform/services.ts';
import { type SiteReference, traceSites } from '../../assets/index.ts';
import { lockBatch } from '../../operators/index.ts';
import { keyOf, type OrderKey } from '../order-keys.ts';
import type { StoredOrder } from '../tables.ts';
import type { Bill, BillOutcome } from './bill.ts';
import { enterBooks } from './enter-books.ts';
import { FileCharges } from './file-charges.ts';
import { findBilled, type StoredConflict } from './find-billed.ts';
import { findOverlaps } from './find-overlaps.ts';
import { impossibilityOf } from './hold-reason.ts';
import { identifyRows } from './identify-rows.ts';
import { judgeBills, type Judgement } from './judge-bills.ts';
import type { Match } from './match-rows.ts';
import { reviseOrders } from './revise-orders.ts';
import { preparePartitions, storeBills } from './store-bills.ts';

interface Booking {
  source: OrderSource;
  /** Says what would happen, and changes nothing. */
  dryRun?: boolean;
  /**
   * The rows of the whole file that this batch is from. If it has any, bills with new numbers are also compared
   * with the orders that have derived ones.
   */
  file?: FileCharges;
  /** Runs in the batch's transaction, once it is stored. */
  onStored?: (tx: Tx, outcomes: readonly BillOutcome[]) => Promise<void>;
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
  const { outcomes, entries } = await transact(db, async (tx) => {
    await lockBatch(tx, batch.operatorId, bills);
    const identified = await identifyBills(tx, bills, batch);
    return { ...identified, outcomes: await applyBills(tx, identified, batch, now) };
  });
  for (const { orderNo, bill, rowDigest } of entries)
    if (rowDigest !== undefined) batch.file?.claim(orderNo, bill, rowDigest);
  return outcomes;
}

interface Entry extends Match, OrderKey {
  bill: Bill;
  position: number;
}

interface Identified {
  entries: Entry[];
  stored: StoredOrder[];
  storedConflicts: StoredConflict[];
}

/** Finds the order that each bill is for, with what is stored of it. */
async function identifyBills(
  tx: Tx,
  bills: readonly Owned<Bill>[],
  { file, dryRun }: Booking,
): Promise<Identified> {
  const given = bills.map(({ operatorId, ...bill }, position) => ({ operatorId, bill, position }));
  const numbered = given.flatMap((entry) =>
    entry.bill.orderNo === null ? [] : { ...entry, orderNo: entry.bill.orderNo },
  );
  if (numbered.length === given.length && (!file || file.isEmpty))
    return { entries: numbered, ...(await findBilled(tx, numbered)) };

  const identified: Identified = { entries: [], stored: [], storedConflicts: [] };
  for (const [operatorId, own] of Map.groupBy(given, (entry) => entry.operatorId)) {
    const rows = own.map(({ bill }) => bill);
    const charges = file ?? new FileCharges();
    if (!file) for (const row of rows) charges.add(row);
    const found = await identifyRows(tx, operatorId, rows, { file: charges, dryRun });
    for (const [index, entry] of own.entries()) {
      const match = found.matches[index];
      if (match) identified.entries.push({ ...entry, ...match });
    }
    identified.stored.push(...found.stored);
    identified.storedConflicts.push(...found.storedConflicts);
  }
  return identified;
}

/** A bill may complete a stored one, and the two together then name its site. */
function referencesOf({ entries, stored }: Identified, source: OrderSource): SiteReference[] {
  const billed = new Map(stored.filter(({ billedAt }) => billedAt).map((o) => [keyOf(o), o]));
  return entries.flatMap((entry) => {
    const { namedStation, pileCode, connectorCode, endedAt } = entry.bill;
    const { operatorId } = entry;
    const sent = { operatorId, source, namedStation, pileCode, connectorCode, endedAt };
    const order = billed.get(keyOf(entry));
    if (!order) return sent;
    if (order.source !== 'file') return [sent, order];
    const mixed = [order, sent].flatMap((station) =>
      [order, sent].map((equipment) => ({
        ...sent,
        source: order.source,
        namedStation: station.namedStation,
        pileCode: equipment.pileCode ?? order.pileCode ?? pileCode,
        connectorCode: equipment.connectorCode,
      })),
    );
    const isAlike =
      namedStation === order.namedStation &&
      pileCode === order.pileCode &&
      connectorCode === order.connectorCode;
    return isAlike ? [sent, order] : [sent, order, ...mixed];
  });
}

async function applyBills(
  tx: Tx,
  identified: Identified,
  { source, dryRun, onStored }: Booking,
  now: Date,
): Promise<BillOutcome[]> {
  const { entries, stored, storedConflicts } = identified;
  const siteOf = await traceSites(tx, referencesOf(identified, source));

  const outcomes: BillOutcome[] = [];
  const judgements: Owned<Judgement>[] = [];
  for (const [operatorId, own] of Map.groupBy(entries, (entry) => entry.operatorId)) {
    const isOwn = (row: OrderKey) => row.operatorId === operatorId;
    const judgement = judgeBills(
      own.map(({ bill, orderNo, isSkipped = false }) => ({
        bill: { ...bill, orderNo },
        site: siteOf({ ...bill, operatorId, source }),
        isSkipped,
      })),
      {
        operatorId,
        source,
        now,
        siteOf: (bill, itsSource) => siteOf({ ...bill, operatorId, source: itsSource }),
        stored: stored.filter(isOwn),
        storedConflicts: storedConflicts.filter(isOwn),
      },
    );
    judgements.push({ operatorId, ...judgement });
    for (const [index, { position, formerNo }] of own.entries()) {
      const outcome = judgement.outcomes[index];
      if (!outcome) continue;
      const isRenumbered = formerNo !== undefined && outcome.result === 'repeated';
      outcomes[position] = isRenumbered ? { ...outcome, result: 'completed' } : outcome;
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

  // A file's connector ids are often unique only within a pile, and nobody reads its findings.
  const overlapping = new Set((await findOverlaps(tx, source === 'file' ? [] : booked)).map(keyOf));
  for (const entry of entries) {
    const outcome = outcomes[entry.position];
    if (outcome?.result === 'booked' && overlapping.has(keyOf(entry)))
      outcome.findings.push('overlap');
  }
  await onStored?.(tx, outcomes);
  return outcomes;
}
