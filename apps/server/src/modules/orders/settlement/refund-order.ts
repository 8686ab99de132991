import { codes } from '@evcs/contract/envelope';
import { orderLogEvent, orderStatus } from '@evcs/domain/enums';
import { formatYuan } from '@evcs/domain/money';
import { sum } from 'es-toolkit/math';
import type { ActorContext } from '../../../platform/audit.ts';
import { hasId } from '../../../platform/db/conditions.ts';
import type { Tx } from '../../../platform/db/db.ts';
import { badField, conflict, notFound } from '../../../platform/refusal.ts';
import {
  moveMoney,
  readWallets,
  splitRefund,
  splitWithdrawal,
  type TransferOrigin,
  transferOriginOf,
} from '../../ledger/index.ts';
import { findMemberOrders, type MemberOrder, saveMemberOrder } from '../../members/index.ts';
import { closeApplications, findHeld, lockRules, markWithdrawn } from '../../subsidies/index.ts';
import { writeLog } from '../order-log.ts';
import type { BookedOrder } from '../tables.ts';
import { lockPayers, settleUnpaid, syncOrderWithPayment } from './pay-orders.ts';

/** Takes back a share of each of an order's subsidies. What the wallet no longer holds is owed. */
export async function withdrawSubsidies(
  tx: Tx,
  orderId: number,
  origin: TransferOrigin,
  sharesOf: (heldFen: number[]) => number[],
): Promise<number> {
  const held = await findHeld(tx, orderId);
  await lockRules(tx, new Set(held.map(({ ruleId }) => ruleId)));
  const shares = sharesOf(held.map(({ awardedFen, withdrawnFen }) => awardedFen - withdrawnFen));
  for (const [index, application] of held.entries()) {
    const { id: subsidyId, memberId } = application;
    const fen = shares[index] ?? 0;
    const unspentFen = Math.min(fen, (await readWallets(tx, memberId)).subsidyFen);
    await markWithdrawn(tx, application, fen);
    await moveMoney(
      tx,
      { kind: 'subsidyWithdrawal', memberId, orderId, subsidyId, ...origin },
      { subsidy: -unspentFen, owed: unspentFen - fen, budget: fen },
    );
  }
  return sum(shares);
}

/**
 * A member paid the operator for a linked order, and a file now says that the operator gave money back. The
 * order's subsidies are withdrawn in proportion. The caller holds the member's lock.
 */
export async function followStatedRefund(
  tx: Tx,
  link: MemberOrder,
  { before, after }: { before: BookedOrder; after: BookedOrder },
  at: Date,
): Promise<void> {
  const refundFen = Math.min(after.refundFen, link.totalFen);
  const isWhole = after.status === orderStatus.code.refunded && before.status !== after.status;
  if (refundFen <= link.refundFen && !isWhole) return;
  const paid = { platformFen: link.totalFen - link.refundFen, subsidyFen: 0 };
  await withdrawSubsidies(tx, link.orderId, { at }, (held) =>
    isWhole ? held : splitWithdrawal(refundFen - link.refundFen, paid, held),
  );
  if (isWhole) await closeApplications(tx, link.orderId, 'refund', { at });
  await saveMemberOrder(tx, { ...link, refundFen });
}

async function requirePaid(tx: Tx, orderId: number) {
  const [payment] = await findMemberOrders(tx, [orderId]);
  if (payment?.state === 'paid') return payment;
  throw conflict({
    zh: '只有已用钱包支付的订单才能退款',
    en: 'Only an order that the wallets have paid can be refunded',
  });
}

export async function refund(
  tx: Tx,
  context: ActorContext,
  { id, amount, reason }: { id: string; amount: number; reason: string },
) {
  const { id: orderId, operatorId } = await tx
    .selectFrom('orderKeys')
    .selectAll()
    .where(hasId('id', id))
    .executeTakeFirstOrThrow(notFound);
  const { memberId } = await requirePaid(tx, orderId);
  await lockPayers(tx, [memberId], [operatorId]);
  const paid = await requirePaid(tx, orderId);
  const leftFen = paid.totalFen - paid.refundFen;
  if (amount > leftFen) {
    const left = formatYuan(leftFen);
    const text = { zh: `最多还可退 ${left} 元`, en: `At most ¥${left} is left to refund` };
    throw badField('amount', text, codes.conflict);
  }

  const origin = transferOriginOf(context, reason);
  const back = splitRefund(amount, paid);
  const { debtRepaidFen } = await moveMoney(
    tx,
    { kind: 'refund', memberId, operatorId, orderId, ...origin },
    { operator: -amount, platform: back.platformFen, subsidy: back.subsidyFen },
  );
  const withdrawnFen = await withdrawSubsidies(tx, orderId, origin, (held) =>
    splitWithdrawal(amount, paid, held),
  );
  if (amount === leftFen) await closeApplications(tx, orderId, 'refund', origin);

  const payment = {
    ...paid,
    refundFen: paid.refundFen + amount,
    platformFen: paid.platformFen - back.platformFen,
    subsidyFen: paid.subsidyFen - back.subsidyFen,
  };
  await saveMemberOrder(tx, payment);
  await syncOrderWithPayment(tx, payment);
  const { at, username: actor } = origin;
  const note = { zh: `${formatYuan(amount)} 元`, en: `¥${formatYuan(amount)}` };
  // The reason stays in the ledger: officials and the operator read this log, and it may name the member.
  await writeLog(tx, [{ orderId, at, event: orderLogEvent.code.refunded, note, actor }]);
  await settleUnpaid(tx, [memberId], at);
  return {
    toPlatform: formatYuan(back.platformFen),
    toSubsidy: formatYuan(back.subsidyFen),
    debtRepaid: formatYuan(debtRepaidFen),
    subsidyWithdrawn: formatYuan(withdrawnFen),
  };
}
