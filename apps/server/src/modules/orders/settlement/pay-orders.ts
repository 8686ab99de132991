import assert from 'node:assert';
import { orderLogEvent, orderStatus } from '@evcs/domain/enums';
import { sql } from 'kysely';
import type { Tx } from '../../../platform/db/db.ts';
import type { Row } from '../../../platform/db/tables.ts';
import { publishChange } from '../../../platform/live.ts';
import { moveMoney, readWallets, splitPayment } from '../../ledger/index.ts';
import { findUnpaid, lockMembers, type MemberOrder, saveMemberOrder } from '../../members/index.ts';
import { lockOperator } from '../../operators/index.ts';
import { countOrders } from '../../stats/index.ts';
import { writeLog } from '../order-log.ts';
import type { BookedOrder } from '../tables.ts';

/** Sets a booked order's status and refund. The caller holds its operator's lock, and counts the change. */
async function restateOrder(
  tx: Tx,
  key: { id: number; endedAt: Date },
  standing: Pick<BookedOrder, 'status' | 'refundFen'>,
): Promise<{ before: BookedOrder; after: BookedOrder }> {
  const before = await tx
    .selectFrom('bookedOrders')
    .selectAll()
    .where((eb) => eb.and(key))
    .executeTakeFirstOrThrow();
  await tx
    .updateTable('bookedOrders')
    .set(standing)
    .where((eb) => eb.and(key))
    .execute();
  return { before, after: { ...before, ...standing } };
}

const { unpaid, settled, refunded } = orderStatus.code;

/** The status and the refund that an order has, given its payment. */
export function orderStateOf({ state, totalFen, refundFen }: MemberOrder) {
  if (state === 'unpaid') return { status: unpaid, refundFen };
  return { status: refundFen > 0 && refundFen === totalFen ? refunded : settled, refundFen };
}

/** Updates a booked order, and the statistics, to agree with its payment. */
export async function syncOrderWithPayment(tx: Tx, payment: MemberOrder): Promise<void> {
  const { orderId: id, endedAt } = payment;
  assert(endedAt);
  const { before, after } = await restateOrder(tx, { id, endedAt }, orderStateOf(payment));
  await countOrders(tx, { removed: [before], added: [after] });
  await publishChange(tx, 'orders', [after]);
}

/**
 * Pays the whole of an order from the wallets. If they do not cover it, this changes nothing and returns
 * undefined.
 */
export async function payOrder(tx: Tx, due: MemberOrder, at: Date) {
  const { orderId, memberId, operatorId } = due;
  const dueFen = due.totalFen - due.refundFen;
  const split = splitPayment(dueFen, await readWallets(tx, memberId));
  if (!split) return undefined;
  await moveMoney(
    tx,
    { kind: 'payment', at, memberId, operatorId, orderId },
    { subsidy: -split.subsidyFen, platform: -split.platformFen, operator: dueFen },
  );
  const paid: MemberOrder = { ...due, ...split, state: 'paid' };
  await saveMemberOrder(tx, paid);
  await writeLog(tx, [{ orderId, at, event: orderLogEvent.code.settled }]);
  return paid;
}

/**
 * Locks members who may receive money. The operators of their unpaid orders are locked first, because that
 * money may settle those orders. Call it before taking any other lock on an operator or a member. Returns
 * the members.
 */
export async function lockPayers(
  tx: Tx,
  memberIds: readonly number[],
  alsoOperators: readonly string[] = [],
): Promise<Map<number, Row<'members'>>> {
  const creditors = async () => (await findUnpaid(tx, memberIds)).map((due) => due.operatorId);
  const operators = new Set([...alsoOperators, ...(await creditors())]);
  await sql`savepoint payers`.execute(tx);
  for (;;) {
    for (const operatorId of [...operators].toSorted()) await lockOperator(tx, operatorId);
    const members = await lockMembers(tx, memberIds);
    const late = (await creditors()).filter((operatorId) => !operators.has(operatorId));
    if (late.length === 0) return members;
    // A bill from another operator arrived in between. All the locks are released and taken again, which
    // keeps them in order.
    await sql`rollback to savepoint payers`.execute(tx);
    for (const operatorId of late) operators.add(operatorId);
  }
}

/** Pays each member's unpaid orders, oldest first, until one is not covered. Call `lockPayers` first. */
export async function settleUnpaid(tx: Tx, memberIds: readonly number[], at: Date): Promise<void> {
  const queues = Map.groupBy(await findUnpaid(tx, memberIds), ({ memberId }) => memberId);
  for (const queue of queues.values()) {
    for (const due of queue) {
      const paid = await payOrder(tx, due, at);
      if (!paid) break;
      await syncOrderWithPayment(tx, paid);
    }
  }
}
