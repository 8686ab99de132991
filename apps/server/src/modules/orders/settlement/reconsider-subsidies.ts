import { orderStatus } from '@evcs/domain/enums';
import type { Tx } from '../../../platform/db/db.ts';
import { findOwners } from '../../members/index.ts';
import type { BookedOrder } from '../tables.ts';
import { claimSubsidies } from './settle-orders.ts';

/**
 * Applies for subsidies under the rules that members' orders meet only at their new place, or with their new
 * figures. The caller holds the operator's lock.
 */
export async function reconsiderSubsidies(
  tx: Tx,
  revisions: readonly { before: BookedOrder; after: BookedOrder }[],
  now: Date,
): Promise<void> {
  const earning = revisions.filter(
    ({ after }) =>
      after.source !== 'file' && after.status !== orderStatus.code.refunded && !after.holdReason,
  );
  const owners = await findOwners(
    tx,
    earning.map(({ after }) => after.id),
  );
  const earnings = earning.flatMap(({ before, after }) => {
    const member = owners.get(after.id);
    return member ? [{ order: after, member, movedFrom: before }] : [];
  });
  await claimSubsidies(tx, earnings, now);
}
