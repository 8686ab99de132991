import { transact } from '../../../platform/db/transact.ts';
import type { Services } from '../../../platform/services.ts';
import { lockOperator } from '../../operators/index.ts';
import { checkClaims, type Dispute, type OrderCheck } from './check-claims.ts';

/** Compares an operator's list of orders with our books, and stores the disputes with the operator's figures. */
export const reconcileOrders = (
  { db, now }: Pick<Services, 'db' | 'now'>,
  { operatorId, check }: { operatorId: string; check: OrderCheck },
): Promise<Dispute[]> =>
  transact(db, async (tx) => {
    await lockOperator(tx, operatorId);
    return checkClaims(tx, operatorId, check, now());
  });
