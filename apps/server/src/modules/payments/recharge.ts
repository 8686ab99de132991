import { rechargeStatus } from '@evcs/domain/enums';
import type { ActorContext } from '../../platform/audit.ts';
import type { Config } from '../../platform/config.ts';
import type { Tx } from '../../platform/db/db.ts';
import { lockActiveMember, lockMembers, requireMember } from '../members/index.ts';
import { postNotice } from '../notices/index.ts';
import { lockPayers, settleUnpaid } from '../orders/index.ts';
import {
  markConfirmed,
  markReversed,
  type NewRecharge,
  requireRecharge,
  storeRecharge,
} from './recharges.ts';

const { pending } = rechargeStatus.code;

export const confirmAboveFen = (config: Config): number => config.EVCS_CONFIRM_ABOVE_YUAN * 100;

/** Takes the member's `id`, and returns the id of the new recharge. */
export async function recordRecharge(
  tx: Tx,
  context: ActorContext & { config: Config },
  { id, ...fields }: NewRecharge & { id: string },
): Promise<string> {
  const { id: memberId } = await requireMember(tx, id);
  await lockPayers(tx, [memberId]);
  await lockActiveMember(tx, memberId);
  const stored = await storeRecharge(
    tx,
    context,
    { ...fields, memberId },
    confirmAboveFen(context.config),
  );
  if (stored.status === pending) await askForConfirmation(tx, context, stored.id);
  await settleUnpaid(tx, [memberId], context.now());
  return String(stored.id);
}

/** It names no member and no amount, because the system log shows notices to people who may not view wallets. */
const askForConfirmation = (
  tx: Tx,
  { actor: { username }, now }: ActorContext,
  rechargeId: number,
) =>
  postNotice(tx, {
    audience: 'operations',
    permission: 'wallet:confirm',
    kind: 'recharge',
    rechargeId,
    title: { zh: '大额充值待确认', en: 'A large recharge awaits confirmation' },
    body: {
      zh: `${username} 登记了一笔大额充值，须由另一人确认后才能入账。`,
      en: `${username} recorded it. It is credited once a second person confirms it.`,
    },
    link: { target: 'recharge', query: { status: String(pending) } },
    postedAt: now(),
  });

export async function creditRecharge(tx: Tx, context: ActorContext, id: string): Promise<void> {
  const { memberId } = await requireRecharge(tx, id);
  await lockPayers(tx, [memberId]);
  await lockActiveMember(tx, memberId);
  await markConfirmed(tx, context, id);
  await settleUnpaid(tx, [memberId], context.now());
}

export async function undoRecharge(tx: Tx, context: ActorContext, id: string, reason: string) {
  const { memberId } = await requireRecharge(tx, id);
  await lockMembers(tx, [memberId]);
  await markReversed(tx, context, id, reason);
}
