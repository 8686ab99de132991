import { orderStatus } from '@evcs/domain/enums';
import { insertMany, updateMany } from '../../../platform/db/bulk.ts';
import type { Tx } from '../../../platform/db/db.ts';
import { noteOrders, type Site, type SiteReference } from '../../assets/index.ts';
import { findMemberOrders, lockMembers } from '../../members/index.ts';
import { countOrders } from '../../stats/index.ts';
import { reconsiderSubsidies } from '../settlement/reconsider-subsidies.ts';
import { isBooked } from '../state-machine.ts';
import type { BookedOrder, StoredOrder } from '../tables.ts';
import { enterBooks, leaveBooks } from './enter-books.ts';
import { preparePartitions, removeOpen } from './store-bills.ts';

/** An order with a bill, whose place or figures have changed. `after.holdReason` is the verdict on them. */
export interface Revision {
  before: StoredOrder;
  after: StoredOrder;
}

const { settled, inError } = orderStatus.code;

/**
 * Stores revised orders, and moves each into or out of the books as its verdict says. A booked order that now
 * fails stays booked, in doubt, if a member has paid for it or it has a refund. The caller holds the operators' locks.
 */
export async function reviseOrders(
  tx: Tx,
  revisions: readonly Revision[],
  siteOf: (order: SiteReference) => Site | undefined,
  now: Date,
): Promise<void> {
  if (revisions.length === 0) return;
  const payments = await findMemberOrders(
    tx,
    revisions.map(({ before }) => before.id),
  );
  await lockMembers(tx, new Set(payments.map(({ memberId }) => memberId)));
  const paid = new Set(
    payments
      .filter(({ state }) => state === 'paid' || state === 'linked')
      .map(({ orderId }) => orderId),
  );

  const staying: { before: BookedOrder; after: BookedOrder }[] = [];
  const leaving: BookedOrder[] = [];
  const rewritten: StoredOrder[] = [];
  for (const { before, after } of revisions) {
    const hasMovedMoney = paid.has(before.id) || before.refundFen > 0;
    // A new total must be paid anew, which takes leaving the books and entering them again.
    if (
      isBooked(before) &&
      before.totalFen === after.totalFen &&
      (!after.holdReason || hasMovedMoney)
    ) {
      const { status, refundFen, startedAt, endedAt } = before;
      staying.push({ before, after: { ...after, status, refundFen, startedAt, endedAt } });
      continue;
    }
    if (isBooked(before)) leaving.push(before);
    rewritten.push({ ...after, status: after.holdReason ? inError : settled, refundFen: 0 });
  }

  const [removed, added] = [staying.map(({ before }) => before), staying.map(({ after }) => after)];
  await updateMany(tx, 'bookedOrders', ['id', 'endedAt'], added);
  await countOrders(tx, { added, removed });
  await reconsiderSubsidies(tx, staying, now);
  await noteOrders(
    tx,
    added.map((order) => ({ ...order, site: siteOf(order) })),
    now,
  );
  if (rewritten.length === 0) return;

  const entering = rewritten.filter(isBooked);
  await leaveBooks(tx, leaving, { at: now });
  await removeOpen(
    tx,
    rewritten.map(({ id }) => id),
  );
  await insertMany(
    tx,
    'openOrders',
    rewritten.filter((order) => !isBooked(order)),
  );
  await preparePartitions(
    tx,
    entering.map(({ endedAt }) => endedAt),
  );
  await enterBooks(tx, entering, siteOf, now);
}
