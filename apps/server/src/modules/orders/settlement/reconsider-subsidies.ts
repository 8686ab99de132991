import { orderStatus } from '@evcs/domain/enums';
import type { Tx } from '../../../platform/db/db.ts';
import type { OrderPlace } from '../../assets/index.ts';
import { findOwners } from '../../members/index.ts';
import type { BookedOrder } from '../tables.ts';
import { claimSubsidies } from './settle-orders.ts';

/**
 * Applies for subsidies under the rules that members' orders meet only at their new place. The caller
 * holds the operator's lock.
 */
export async function reconsiderSubsidies(
  tx: Tx,
  moves: readonly { order: BookedOrder; place: OrderPlace }[],
  now: Date,
): Promise<void> {
  const earning = moves.filter(
    ({ order }) => order.source !== 'file' && order.status !== orderStatus.code.refunded,
  );
  const owners = await findOwners(
    tx,
    earning.map(({ order }) => order.id),
  );
  const earnings = earning.flatMap(({ order, place }) => {
    const member = owners.get(order.id);
    return member ? [{ order: { ...order, ...place }, member, movedFrom: order }] : [];
  });
  await claimSubsidies(tx, earnings, now);
}
