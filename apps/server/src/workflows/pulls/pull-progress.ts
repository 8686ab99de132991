import { ret } from '@evcs/cec102';
import { minuteMs } from '@evcs/domain/time';
import { findQuietCharges } from '../../modules/orders/progress/silent-orders.ts';
import { findFeedOperators } from '../../modules/pulls/queries.ts';
import { Refusal } from '../../platform/refusal.ts';
import { advanceOrders } from '../orders/advance-orders.ts';
import { CallFailure, type Calling, callOperator } from './call-operator.ts';

const quietMs = 3 * minuteMs;

async function askInTurn(services: Calling, operatorId: string, orderNos: readonly string[]) {
  for (const orderNo of orderNos) {
    try {
      const reply = await callOperator(services, operatorId, 'query_equip_charge_status', {
        orderNo,
      });
      if (reply.orderNo !== orderNo) continue;
      await advanceOrders(services, { operatorId, reports: [{ ...reply, kind: 'progress' }] });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // The message log has the cause. Unless it is this order's alone, the operator's others wait too.
      if (!(error instanceof CallFailure && error.cause.ret === ret.badPayload)) return;
    }
  }
}

/** Asks after the charges that the platform started and has had no news of, such as an unanswered start. */
export async function pullProgress(services: Calling): Promise<void> {
  const { db, now } = services;
  const quiet = await findQuietCharges(db, new Date(now().getTime() - quietMs));
  const live = new Set(await findFeedOperators(db));
  await Promise.all(
    quiet
      .filter(({ operatorId }) => live.has(operatorId))
      .map(({ operatorId, orderNos }) => askInTurn(services, operatorId, orderNos)),
  );
}
