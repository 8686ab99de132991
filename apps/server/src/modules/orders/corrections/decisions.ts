import { orderLogEvent, orderStatus } from '@evcs/domain/enums';
import { toIso } from '@evcs/domain/time';
import { hasId } from '../../../platform/db/conditions.ts';
import type { Tx } from '../../../platform/db/db.ts';
import { conflict, notFound, type Refusal } from '../../../platform/refusal.ts';
import { billFromJson, billOf } from '../bills/stored-bill.ts';
import { writeLog } from '../order-log.ts';
import { isHeld, isSilent } from '../state-machine.ts';
import type { BillFields, StoredOrder } from '../tables.ts';

/** Who decided, when and why. */
export interface Decision {
  at: Date;
  actor: string;
  reason: string;
}

export function notPossible({ status }: StoredOrder, zh: string, en: string): Refusal {
  const label = orderStatus.label(status);
  return conflict({
    zh: `${zh}（订单当前状态：${label.zh}）`,
    en: `${en} (the order is now: ${label.en})`,
  });
}

/** `seenAt` is the time of the bill that the person was looking at. */
export function requireHeldBill(order: StoredOrder, seenAt: string | undefined): BillFields {
  const bill = billOf(order);
  if (!bill || !isHeld(order))
    throw notPossible(order, '该订单没有挂起的账单', 'It has no held bill');
  if (seenAt && order.billedAt && seenAt !== toIso(order.billedAt)) {
    throw notPossible(
      order,
      '运营商已发来新的账单，请重新查看',
      'The operator has sent another bill; look at it first',
    );
  }
  return bill;
}

export function requireSilent(order: StoredOrder): void {
  if (!isSilent(order))
    throw notPossible(order, '只能关闭长时间未上报的订单', 'Only a silent order can be closed');
}

export async function cancelOrder(tx: Tx, { id }: StoredOrder, decision: Decision): Promise<void> {
  await tx
    .updateTable('openOrders')
    .set({ status: orderStatus.code.cancelled, holdReason: null, closedAt: decision.at })
    .where('id', '=', id)
    .execute();
  await writeLog(tx, [{ orderId: id, event: orderLogEvent.code.closedByStaff, ...decision }]);
}

/** Returns the bill that was decided on. */
export async function decideConflict(
  tx: Tx,
  order: StoredOrder,
  conflictId: string,
  state: 'accepted' | 'dismissed',
  { at, actor, reason }: Decision,
): Promise<BillFields> {
  const other = await tx
    .selectFrom('orderConflicts')
    .select(['id', 'state', 'bill'])
    .where('orderId', '=', order.id)
    .where(hasId('id', conflictId))
    .executeTakeFirstOrThrow(notFound);
  if (other.state !== 'waiting') {
    throw conflict({
      zh: '该冲突账单已处理',
      en: 'That conflict has already been decided',
    });
  }
  await tx
    .updateTable('orderConflicts')
    .set({ state, decidedAt: at, decidedBy: actor, reason })
    .where('id', '=', other.id)
    .execute();
  return billFromJson(other.bill);
}
