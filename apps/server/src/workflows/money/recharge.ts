import { rechargeStatus } from '@evcs/domain/enums';
import {
  type Clerk,
  markConfirmed,
  markReversed,
  type NewRecharge,
  requireRecharge,
  storeRecharge,
} from '../../modules/ledger/recharges.ts';
import {
  lockActiveMember,
  lockMembers,
  requireMember,
} from '../../modules/members/lock-members.ts';
import { postNotice } from '../../modules/notices/post-notice.ts';
import type { Config } from '../../platform/config.ts';
import type { Tx } from '../../platform/db/db.ts';
import { lockPayers, settleUnpaid } from './pay-orders.ts';

const { pending } = rechargeStatus.code;

export const confirmAboveFen = (config: Config): number => config.EVCS_CONFIRM_ABOVE_YUAN * 100;

/** `id` is the member's. The answer is the recharge's. */
export async function recordRecharge(
  tx: Tx,
  clerk: Clerk & { config: Config },
  { id, ...fields }: NewRecharge & { id: string },
): Promise<string> {
  const { id: memberId } = await requireMember(tx, id);
  await lockPayers(tx, [memberId]);
  await lockActiveMember(tx, memberId);
  const stored = await storeRecharge(
    tx,
    clerk,
    { ...fields, memberId },
    confirmAboveFen(clerk.config),
  );
  if (stored.status === pending) await askForConfirmation(tx, clerk, stored.id);
  await settleUnpaid(tx, [memberId], clerk.now());
  return String(stored.id);
}

/** It names no member and no amount, because the system log shows notices to people who may not view wallets. */
const askForConfirmation = (tx: Tx, { actor: { username }, now }: Clerk, rechargeId: number) =>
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

export async function creditRecharge(tx: Tx, clerk: Clerk, id: string): Promise<void> {
  const { memberId } = await requireRecharge(tx, id);
  await lockPayers(tx, [memberId]);
  await lockActiveMember(tx, memberId);
  await markConfirmed(tx, clerk, id);
  await settleUnpaid(tx, [memberId], clerk.now());
}

export async function undoRecharge(tx: Tx, clerk: Clerk, id: string, reason: string) {
  const { memberId } = await requireRecharge(tx, id);
  await lockMembers(tx, [memberId]);
  await markReversed(tx, clerk, id, reason);
}
