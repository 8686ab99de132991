/** The members' side of entering and leaving the books. The caller holds the operator's lock. */
import { orderLogEvent, orderStatus } from '@evcs/domain/enums';
import type { Tx } from '../../../platform/db/db.ts';
import { moveMoney, type TransferOrigin } from '../../ledger/index.ts';
import {
  findMemberOrders,
  linkOrders,
  lockMembers,
  type MemberOrder,
  saveMemberOrder,
  traceMembers,
  unlinkOrder,
} from '../../members/index.ts';
import { applyForSubsidies, closeApplications, type Earning } from '../../subsidies/index.ts';
import { writeLog } from '../order-log.ts';
import type { BookedOrder } from '../tables.ts';
import { orderStateOf, payOrder } from './pay-orders.ts';
import { withdrawSubsidies } from './refund-order.ts';

/** A refund made under an earlier bill still stands, as far as the new total goes. */
async function charge(tx: Tx, started: MemberOrder, order: BookedOrder, now: Date) {
  const totalFen = order.totalFen ?? 0;
  const refundFen = Math.min(started.refundFen, totalFen);
  const { endedAt } = order;
  const due: MemberOrder = { ...started, state: 'unpaid', endedAt, totalFen, refundFen };
  const paid = await payOrder(tx, due, now);
  if (!paid) await saveMemberOrder(tx, due);
  return { ...order, ...orderStateOf(paid ?? due) };
}

export async function claimSubsidies(tx: Tx, earnings: readonly Earning[], now: Date) {
  const applied = new Set((await applyForSubsidies(tx, earnings, now)).map((row) => row.orderId));
  const event = orderLogEvent.code.subsidyApplied;
  await writeLog(
    tx,
    [...applied].map((orderId) => ({ orderId, at: now, event })),
  );
}

/**
 * Pays for the orders that the platform started, and applies for subsidies. Returns the orders as they
 * then stand.
 */
export async function settleOrders(
  tx: Tx,
  orders: readonly BookedOrder[],
  now: Date,
): Promise<readonly BookedOrder[]> {
  const ours = orders.filter(({ source }) => source === 'platform').map(({ id }) => id);
  const payments = new Map((await findMemberOrders(tx, ours)).map((row) => [row.orderId, row]));
  const namedBy = await traceMembers(tx, orders);
  const concerned = orders
    .flatMap((order) => {
      const memberId = payments.get(order.id)?.memberId ?? namedBy(order);
      return memberId === undefined ? [] : [{ order, memberId }];
    })
    .toSorted((a, b) => a.order.endedAt.getTime() - b.order.endedAt.getTime());
  if (concerned.length === 0) return orders;

  const members = await lockMembers(tx, new Set(concerned.map(({ memberId }) => memberId)));
  const charged = new Map<number, BookedOrder>();
  const earnings: Earning[] = [];
  for (const { order, memberId } of concerned) {
    const started = payments.get(order.id);
    if (started) charged.set(order.id, await charge(tx, started, order, now));
    const member = members.get(memberId);
    const isRefunded = (charged.get(order.id) ?? order).status === orderStatus.code.refunded;
    if (member && !isRefunded) earnings.push({ order, member });
  }
  await linkOrders(
    tx,
    concerned
      .filter(({ order }) => !payments.has(order.id))
      .map(({ order: { id, operatorId, endedAt, totalFen, refundFen }, memberId }) => ({
        orderId: id,
        memberId,
        operatorId,
        state: 'linked',
        endedAt,
        totalFen: totalFen ?? 0,
        refundFen: Math.min(refundFen, totalFen ?? 0),
      })),
  );

  await claimSubsidies(tx, earnings, now);
  return orders.map((order) => charged.get(order.id) ?? order);
}

/** Returns what the wallets paid for an order, and withdraws its subsidies. The caller holds its member's lock. */
export async function unsettleOrder(
  tx: Tx,
  orderId: number,
  origin: TransferOrigin,
): Promise<void> {
  const [payment] = await findMemberOrders(tx, [orderId]);
  if (!payment) return;
  const { memberId, operatorId, platformFen, subsidyFen } = payment;
  await moveMoney(
    tx,
    { kind: 'paymentReversal', memberId, operatorId, orderId, ...origin },
    { operator: -(platformFen + subsidyFen), platform: platformFen, subsidy: subsidyFen },
  );
  await withdrawSubsidies(tx, orderId, origin, (held) => held);
  await closeApplications(tx, orderId, 'rebooking', origin);
  if (payment.state === 'linked') await unlinkOrder(tx, orderId);
  else await saveMemberOrder(tx, { ...payment, state: 'started', platformFen: 0, subsidyFen: 0 });
}
