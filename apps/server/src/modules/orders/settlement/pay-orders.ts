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

/** The status and refund that a payment gives its order. */
export function standingOf({ state, totalFen, refundFen }: MemberOrder) {
  if (state === 'unpaid') return { status: unpaid, refundFen };
  return { status: refundFen > 0 && refundFen === totalFen ? refunded : settled, refundFen };
}

/** Makes a booked order, and the statistics, say what its payment says. */
export async function showOnOrder(tx: Tx, payment: MemberOrder): Promise<void> {
  const { orderId: id, endedAt } = payment;
  assert(endedAt);
  const { before, after } = await restateOrder(tx, { id, endedAt }, standingOf(payment));
  await countOrders(tx, { removed: [before], added: [after] });
  await publishChange(tx, 'orders', [after]);
}

/** Pays all of an order from the wallets, or answers undefined and changes nothing. */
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
 * Locks members who may receive money, and before them the operators of their unpaid orders, which
 * that money may settle. It must come before any other lock of an operator or a member. Answers the members.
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
    // Another operator's bill came in between. Letting go of every lock keeps them in order.
    await sql`rollback to savepoint payers`.execute(tx);
    for (const operatorId of late) operators.add(operatorId);
  }
}

/** After `lockPayers`. A member's orders settle oldest first, until one is not covered. */
export async function settleUnpaid(tx: Tx, memberIds: readonly number[], at: Date): Promise<void> {
  const queues = Map.groupBy(await findUnpaid(tx, memberIds), ({ memberId }) => memberId);
  for (const queue of queues.values()) {
    for (const due of queue) {
      const paid = await payOrder(tx, due, at);
      if (!paid) break;
      await showOnOrder(tx, paid);
    }
  }
}
