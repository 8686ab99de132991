import type { OrderSource } from '@evcs/domain/orders';
import { applyChanges, inserting, unlessKnown } from '../../../platform/db/bulk.ts';
import type { Tx } from '../../../platform/db/db.ts';
import type { BillFields } from '../tables.ts';
import { fingerprintOf } from './bill.ts';
import { billToJson } from './stored-bill.ts';

/** A bill that is not its order's current one. It either conflicts with that bill or was replaced by it. */
export interface OtherBill {
  bill: BillFields;
  source: OrderSource;
  state: 'waiting' | 'replaced';
  receivedAt: Date;
}

export const keepBills = (
  tx: Tx,
  bills: readonly (OtherBill & { orderId: number })[],
): Promise<void> =>
  applyChanges(
    tx,
    inserting(
      'orderConflicts',
      bills.map(({ orderId, bill, source, state, receivedAt }) => ({
        orderId,
        source,
        state,
        receivedAt,
        fingerprint: fingerprintOf(bill),
        bill: billToJson(bill),
      })),
      unlessKnown,
    ),
  );
