import type { OutputOf, ParsedInputOf } from '@evcs/contract/endpoint';
import { stopCharge } from '@evcs/contract/order-changes';
import { chargeProgress, orderLogEvent } from '@evcs/domain/enums';
import { stopFailure } from '@evcs/domain/orders';
import type { Text } from '@evcs/domain/text';
import { type Actor, audited } from '../../../platform/audit.ts';
import { transact } from '../../../platform/db/transact.ts';
import { publishChange } from '../../../platform/live.ts';
import { conflict, Refusal } from '../../../platform/refusal.ts';
import type { Services } from '../../../platform/services.ts';
import type { Viewer } from '../../../platform/viewer.ts';
import { callOperator, readDialect, whyNotSpoken } from '../../links/index.ts';
import { notPossible } from '../corrections/decisions.ts';
import { writeLog } from '../order-log.ts';
import { advanceOrders } from '../progress/advance-orders.ts';
import { requireOrder } from '../queries.ts';
import { mayBeCharging } from '../state-machine.ts';

interface StopCall extends Services {
  viewer: Viewer;
  actor: Actor;
  input: ParsedInputOf<typeof stopCharge>;
}

const { stopRequested, stopFailed } = orderLogEvent.code;
const { stopping, ended } = chargeProgress.code;
const accepted = {
  zh: '运营商已受理，正在停止充电',
  en: 'The operator accepted, and is stopping the charge',
};

/** Records the request, asks the operator outside any transaction, and records its answer. */
export async function stopOrder(call: StopCall): Promise<OutputOf<typeof stopCharge>> {
  const { db, now, viewer, actor, input } = call;
  const order = await requireOrder(db, viewer.scope, input.id);
  const { id: orderId, operatorId, orderNo, connectorCode } = order;
  if (!mayBeCharging(order)) throw notPossible(order, '该订单不在充电中', 'It is not charging');
  if (!connectorCode) {
    throw notPossible(
      order,
      '运营商尚未上报该订单的充电枪',
      'The operator has not named its connector',
    );
  }
  const lacking = whyNotSpoken(await readDialect(db, operatorId), 'query_stop_charge');
  if (lacking) throw conflict(lacking);

  const entry = { orderId, actor: actor.username };
  await audited(call, { actor, action: stopCharge.action, subject: orderNo }, (tx) =>
    writeLog(tx, [{ ...entry, at: now(), event: stopRequested, reason: input.reason }]),
  );
  const logFailure = (note: Text) =>
    transact(db, async (tx) => {
      await writeLog(tx, [{ ...entry, at: now(), event: stopFailed, note }]);
      await publishChange(tx, 'orders', [order]);
    });

  const reply = await callOperator(call, operatorId, 'query_stop_charge', {
    orderNo,
    connectorCode,
  }).catch(async (error: unknown) => {
    // The cause may name the operator's address, and officials read this log.
    if (error instanceof Refusal)
      await logFailure({ zh: '未得到运营商的有效应答', en: 'No valid answer from the operator' });
    throw error;
  });

  const answer = reply.ok ? accepted : stopFailure.label(reply.failReason ?? 0);
  if (!reply.ok) await logFailure(answer);
  const hasEnded = reply.stage === ended || reply.failReason === stopFailure.code.alreadyStopped;
  if (reply.ok || hasEnded) {
    const stage = hasEnded ? ended : stopping;
    await advanceOrders(call, {
      operatorId,
      reports: [{ kind: 'stop', orderNo, stage, isReply: true }],
    });
  }
  return { accepted: reply.ok, answer: answer[viewer.language] };
}
