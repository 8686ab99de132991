import { randomInt } from 'node:crypto';
import { orderLogEvent } from '@evcs/domain/enums';
import { formatDateTime } from '@evcs/domain/time';
import { traceSites } from '../../modules/assets/trace-sites.ts';
import type { Clerk } from '../../modules/ledger/recharges.ts';
import { lockActiveMember, requireMember } from '../../modules/members/lock-members.ts';
import { linkOrders } from '../../modules/members/member-orders.ts';
import { lockOperator } from '../../modules/operators/lock-operator.ts';
import { placeOrder } from '../../modules/orders/place-order.ts';
import { newOrder } from '../../modules/orders/state-machine.ts';
import { storeReports } from '../../modules/orders/progress/store-reports.ts';
import type { Config } from '../../platform/config.ts';
import type { Tx } from '../../platform/db/db.ts';
import { announce } from '../../platform/live.ts';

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

/** Makes the order that a member's wallets will pay, before its operator hears of it. Answers its id. */
export async function openCharge(
  tx: Tx,
  { actor, now }: Clerk,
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
  await announce(tx, 'orders', [order]);
  return orderId;
}
