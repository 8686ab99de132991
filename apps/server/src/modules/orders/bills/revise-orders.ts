import { orderStatus } from '@evcs/domain/enums';
import { partition } from 'es-toolkit';
import { insertMany, updateMany } from '../../../platform/db/bulk.ts';
import type { Tx } from '../../../platform/db/db.ts';
import { noteOrders, type Site, type SiteReference } from '../../assets/index.ts';
import { findMemberOrders, lockMembers } from '../../members/index.ts';
import { countOrders } from '../../stats/index.ts';
import { reconsiderSubsidies } from '../settlement/reconsider-subsidies.ts';
import { followStatedRefund } from '../settlement/refund-order.ts';
import { isBooked } from '../state-machine.ts';
import type { BookedOrder, StoredOrder } from '../tables.ts';
import { enterBooks, leaveBooks } from './enter-books.ts';
import { refundOf, withRefund } from './stated-refund.ts';
import { addBooked, preparePartitions, removeBooked, removeOpen } from './store-bills.ts';

/** An order with a bill, whose place or figures have changed. `after.holdReason` is the verdict on them. */
export interface Revision {
  before: StoredOrder;
  after: StoredOrder;
}

const { settled, inError } = orderStatus.code;

/**
 * Stores revised orders, and moves each into or out of the books as its verdict says. A booked order that now
 * fails stays booked, in doubt, if it already was, a member has paid for it or it has a refund.
 * The caller holds the operators' locks.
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
      (!after.holdReason || before.holdReason || hasMovedMoney)
    ) {
      const { status, refundFen } = before;
      const startedAt = after.startedAt ?? before.startedAt;
      const endedAt = after.endedAt ?? before.endedAt;
      const revised = { ...after, status, refundFen, startedAt, endedAt };
      staying.push({ before, after: withRefund(revised, refundOf(after)) });
      continue;
    }
    if (isBooked(before)) leaving.push(before);
    const status = after.holdReason ? inError : settled;
    rewritten.push(withRefund({ ...after, status, refundFen: 0 }, refundOf(after)));
  }

  const [removed, added] = [staying.map(({ before }) => before), staying.map(({ after }) => after)];
  // The end is part of a booked order's key, so one whose seconds were filled in is stored anew.
  const [retimed, others] = partition(
    staying,
    ({ before, after }) => before.endedAt.getTime() !== after.endedAt.getTime(),
  );
  await updateMany(
    tx,
    'bookedOrders',
    ['id', 'endedAt'],
    others.map(({ after }) => after),
  );
  await removeBooked(
    tx,
    retimed.map(({ before }) => before),
  );
  await addBooked(
    tx,
    retimed.map(({ after }) => after),
  );
  const links = new Map(payments.map((payment) => [payment.orderId, payment]));
  for (const { before, after } of staying) {
    const link = links.get(before.id);
    if (link?.state === 'linked') await followStatedRefund(tx, link, { before, after }, now);
  }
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
