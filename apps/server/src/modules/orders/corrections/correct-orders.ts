import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type * as contract from '@evcs/contract/order-changes';
import { orderLogEvent } from '@evcs/domain/enums';
import type { Text } from '@evcs/domain/text';
import type { Actor } from '../../../platform/audit.ts';
import type { Tx } from '../../../platform/db/db.ts';
import { publishChange } from '../../../platform/live.ts';
import type { Viewer } from '../../../platform/viewer.ts';
import { traceSites } from '../../assets/index.ts';
import { findMemberOrders } from '../../members/index.ts';
import { fingerprintOf } from '../bills/bill.ts';
import { correctBill } from '../bills/correct-bill.ts';
import { enterBooks, leaveBooks } from '../bills/enter-books.ts';
import { keepBills } from '../bills/keep-bills.ts';
import { preparePartitions, removeOpen } from '../bills/store-bills.ts';
import { billOf } from '../bills/stored-bill.ts';
import { readLog, writeLog } from '../order-log.ts';
import { requireOrder } from '../queries.ts';
import { lockPayers, settleUnpaid } from '../settlement/pay-orders.ts';
import { afterBill, isBooked } from '../state-machine.ts';
import type { BillFields, StoredOrder } from '../tables.ts';
import {
  cancelOrder,
  decideConflict,
  type Decision,
  requireHeldBill,
  requireSilent,
} from './decisions.ts';

interface Command<Input> {
  tx: Tx;
  viewer: Viewer;
  actor: Actor;
  now: () => Date;
  input: Input;
}

/**
 * Wraps a decision of staff. The order is read after its operator's lock is taken, so no message can
 * change it meanwhile.
 */
const deciding =
  <Input extends { id: string; reason: string }>(
    decide: (tx: Tx, order: StoredOrder, input: Input, decision: Decision) => Promise<unknown>,
  ) =>
  async ({ tx, viewer, actor, now, input }: Command<Input>): Promise<null> => {
    const { id, operatorId } = await requireOrder(tx, viewer.scope, input.id);
    const memberIds = (await findMemberOrders(tx, [id])).map(({ memberId }) => memberId);
    await lockPayers(tx, memberIds, [operatorId]);
    const order = await requireOrder(tx, viewer.scope, input.id);
    await decide(tx, order, input, { at: now(), actor: actor.username, reason: input.reason });
    // If the new bill is lower, the member may now have enough money for other unpaid orders.
    await settleUnpaid(tx, memberIds, now());
    await publishChange(tx, 'orders', [order]);
    return null;
  };

export const acceptHeld = deciding<ParsedInputOf<typeof contract.acceptHeldBill>>(
  async (tx, order, input, decision) => {
    const doubted = isBooked(order) && order.holdReason ? billOf(order) : undefined;
    const bill = correctBill(doubted ?? requireHeldBill(order, input.billedAt), input, decision.at);
    const note = { zh: '人工确认入账', en: 'Accepted by staff' };
    if (!doubted || fingerprintOf(doubted) !== fingerprintOf(bill))
      return rebook(tx, order, bill, decision, note);
    // The order stays booked as it is, so its payment and its subsidies are left alone.
    await tx
      .updateTable('bookedOrders')
      .set({ holdReason: null })
      .where('id', '=', order.id)
      .where('endedAt', '=', bill.endedAt)
      .execute();
    await writeLog(tx, [
      { orderId: order.id, event: orderLogEvent.code.billCorrected, note, ...decision },
    ]);
  },
);

export const cancelHeld = deciding<ParsedInputOf<typeof contract.cancelHeldBill>>(
  (tx, order, input, decision) => {
    requireHeldBill(order, input.billedAt);
    return cancelOrder(tx, order, decision);
  },
);

export const closeSilent = deciding((tx, order, _input, decision) => {
  requireSilent(order);
  return cancelOrder(tx, order, decision);
});

export const acceptConflicting = deciding<ParsedInputOf<typeof contract.acceptConflict>>(
  async (tx, order, input, decision) => {
    const sent = await decideConflict(tx, order, input.conflictId, 'accepted', decision);
    const note = { zh: '采纳冲突账单', en: 'The conflicting bill was accepted' };
    const clues = { ...sent, operatorId: order.operatorId, source: order.source };
    const ratedW = (await traceSites(tx, [clues]))(clues)?.ratedW ?? null;
    await rebook(tx, order, correctBill(sent, input, decision.at, { ratedW }), decision, note);
  },
);

export const dismissConflicting = deciding<ParsedInputOf<typeof contract.dismissConflict>>(
  (tx, order, input, decision) =>
    decideConflict(tx, order, input.conflictId, 'dismissed', decision),
);

/** Books `bill` in place of the order's present bill, which is kept as a replaced one. */
async function rebook(
  tx: Tx,
  order: StoredOrder,
  bill: BillFields,
  decision: Decision,
  note: Text,
): Promise<void> {
  const { id, operatorId, orderNo, source, billedAt } = order;
  const earlier = billOf(order);
  if (earlier && billedAt && fingerprintOf(earlier) !== fingerprintOf(bill)) {
    await keepBills(tx, [
      { orderId: id, bill: earlier, source, state: 'replaced', receivedAt: billedAt },
    ]);
  }
  const { implied } = await readLog(tx, order);
  const corrected = { event: orderLogEvent.code.billCorrected, note, ...decision };
  await writeLog(
    tx,
    [...implied, corrected].map((entry) => ({ orderId: id, ...entry })),
  );

  const origin = { at: decision.at, username: decision.actor, note: decision.reason };
  await preparePartitions(tx, [bill.endedAt]);
  await (isBooked(order) ? leaveBooks(tx, [order], origin) : removeOpen(tx, [id]));
  const siteOf = await traceSites(tx, [{ ...bill, operatorId, source }]);
  const billing = {
    operatorId,
    source,
    site: siteOf({ ...bill, operatorId, source }),
    holdReason: null,
    now: decision.at,
  };
  const { startedAt, endedAt } = bill;
  const booked = { ...afterBill(order, { ...bill, orderNo }, billing), id, startedAt, endedAt };
  await enterBooks(tx, [booked], siteOf, decision.at);
  await publishChange(tx, 'orders', [booked]);
}
