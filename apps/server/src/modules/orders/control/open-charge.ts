import { randomInt } from 'node:crypto';
import { orderLogEvent } from '@evcs/domain/enums';
import { formatDateTime } from '@evcs/domain/time';
import type { ActorContext } from '../../../platform/audit.ts';
import type { Config } from '../../../platform/config.ts';
import type { Tx } from '../../../platform/db/db.ts';
import { traceSites } from '../../assets/index.ts';
import { linkOrders, lockActiveMember, requireMember } from '../../members/index.ts';
import { lockOperator } from '../../operators/index.ts';
import { placeOrder } from '../place-order.ts';
import { storeReports } from '../progress/store-reports.ts';
import { newOrder } from '../state-machine.ts';

/** The protocol's 27 characters: our id, the time and six random digits. */
export const newSequence = ({ config, now }: { config: Config; now: () => Date }): string =>
  config.EVCS_PLATFORM_ID +
  formatDateTime(now()).replaceAll(/\D/g, '').slice(2) +
  String(randomInt(1e6)).padStart(6, '0');

interface NewCharge {
  member: string;
  operatorId: string;
  connectorCode: string;
  orderNo: string;
}

/**
 * Creates the order that a member's wallets will pay, before the operator is asked to start it. Returns
 * its id.
 */
export async function openCharge(
  tx: Tx,
  { actor, now }: ActorContext,
  { member, operatorId, connectorCode, orderNo }: NewCharge,
): Promise<number> {
  const { id: memberId } = await requireMember(tx, member);
  await lockOperator(tx, operatorId);
  await lockActiveMember(tx, memberId);
  const draft = { ...newOrder(orderNo, { operatorId, source: 'platform' }), connectorCode };
  const siteOf = await traceSites(tx, [draft]);
  const order = { ...draft, ...placeOrder(siteOf(draft), undefined), lastSeenAt: now() };
  const event = orderLogEvent.code.startRequested;
  const log = [{ operatorId, orderNo, at: now(), event, actor: actor.username }];
  const idOf = await storeReports(tx, { orders: [order], samples: [], log }, new Map());
  const orderId = idOf(order);
  await linkOrders(tx, [{ orderId, memberId, operatorId, state: 'started' }]);
  return orderId;
}
