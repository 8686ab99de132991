import {
  type Clerk,
  markConfirmed,
  markReversed,
  type NewRecharge,
  requireRecharge,
  storeRecharge,
} from '../../modules/ledger/recharges.ts';
import { lockMembers, requireActiveMember } from '../../modules/members/lock-members.ts';
import type { Config } from '../../platform/config.ts';
import type { Tx } from '../../platform/db/db.ts';
import { lockPayers, settleUnpaid } from './pay-orders.ts';

export const confirmAboveFen = (config: Config): number => config.EVCS_CONFIRM_ABOVE_YUAN * 100;

/** `id` is the member's. The answer is the recharge's. */
export async function recordRecharge(
  tx: Tx,
  clerk: Clerk & { config: Config },
  { id, ...fields }: NewRecharge & { id: string },
): Promise<string> {
  const { id: memberId } = await requireActiveMember(tx, id);
  await lockPayers(tx, [memberId]);
  const stored = await storeRecharge(
    tx,
    clerk,
    { ...fields, memberId },
    confirmAboveFen(clerk.config),
  );
  await settleUnpaid(tx, [memberId], clerk.now());
  return stored;
}

export async function creditRecharge(tx: Tx, clerk: Clerk, id: string): Promise<void> {
  const { memberId } = await requireRecharge(tx, id);
  await lockPayers(tx, [memberId]);
  await markConfirmed(tx, clerk, id);
  await settleUnpaid(tx, [memberId], clerk.now());
}

export async function undoRecharge(tx: Tx, clerk: Clerk, id: string, reason: string) {
  const { memberId } = await requireRecharge(tx, id);
  await lockMembers(tx, [memberId]);
  await markReversed(tx, clerk, id, reason);
}
