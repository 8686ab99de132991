import { dialectOf, ret, speaks } from '@evcs/cec102';
import type { Text } from '@evcs/domain/text';
import { minuteMs } from '@evcs/domain/time';
import { RunFailure } from '../../platform/jobs/job-kind.ts';
import { Refusal } from '../../platform/refusal.ts';
import { CallFailure, callOperator, type OperatorCallContext } from '../links/index.ts';
import { advanceOrders, findQuietCharges } from '../orders/index.ts';
import { findFeedOperators } from './queries.ts';

const quietMs = 3 * minuteMs;

type FeedOperator = Awaited<ReturnType<typeof findFeedOperators>>[number];

async function askInTurn(
  services: OperatorCallContext,
  { id, name }: FeedOperator,
  orderNos: string[],
) {
  const failures: Text[] = [];
  let answered = 0;
  for (const orderNo of orderNos) {
    const fail = ({ zh, en }: Text) =>
      failures.push({
        zh: `${name}，订单 ${orderNo}：${zh}`,
        en: `${name}, order ${orderNo}: ${en}`,
      });
    try {
      const reply = await callOperator(services, id, 'query_equip_charge_status', { orderNo });
      if (reply.orderNo !== orderNo) {
        fail({
          zh: `应答的是另一笔订单 ${reply.orderNo}`,
          en: `The reply is about another order, ${reply.orderNo}`,
        });
        continue;
      }
      await advanceOrders(services, { operatorId: id, reports: [{ ...reply, kind: 'progress' }] });
      answered++;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fail(error.text);
      // Unless the failure is this order's alone, the operator's other orders wait for the next run.
      if (!(error instanceof CallFailure && error.cause.ret === ret.badPayload)) break;
    }
  }
  return { answered, failures };
}

/** Asks after the charges that the platform started and has had no news of, such as an unanswered start. */
export async function pullProgress(services: OperatorCallContext): Promise<RunFailure | undefined> {
  const { db, now } = services;
  const quiet = await findQuietCharges(db, new Date(now().getTime() - quietMs));
  const orderNosOf = new Map(quiet.map(({ operatorId, orderNos }) => [operatorId, orderNos]));
  const operators = (await findFeedOperators(db)).filter(({ linkOptions }) =>
    speaks(dialectOf(linkOptions.dialect), 'query_equip_charge_status'),
  );
  const results = await Promise.all(
    operators.map((operator) => askInTurn(services, operator, orderNosOf.get(operator.id) ?? [])),
  );

  const failures = results.flatMap((result) => result.failures);
  if (failures.length === 0) return undefined;
  return new RunFailure(
    { zh: failures.map(({ zh }) => zh).join('\n'), en: failures.map(({ en }) => en).join('\n') },
    { isPartial: results.some(({ answered }) => answered > 0) },
  );
}
