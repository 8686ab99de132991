import { findBatches, forgetBatch, ordersOfBatch } from '../../modules/imports/history/batches.ts';
import type { ImportRow } from '../../modules/imports/history/queries.ts';
import { lockOperator } from '../../modules/operators/lock-operator.ts';
import { isBooked } from '../../modules/orders/is-booked.ts';
import { eraseOrders, findErasable } from '../../modules/orders/remove-orders.ts';
import { transact } from '../../platform/db/transact.ts';
import { announce } from '../../platform/live.ts';
import type { Services } from '../../platform/services.ts';
import { leaveBooks } from '../orders/enter-books.ts';

/** Removes an import's orders, and their share of the statistics, one transaction per batch. */
export async function withdrawOrders(
  { db, now }: Services,
  record: ImportRow,
  {
    signal,
    onProgress,
  }: { signal: AbortSignal; onProgress: (progress: { done: number; total: number }) => void },
): Promise<void> {
  const batches = await findBatches(db, record);
  for (const [done, batch] of batches.entries()) {
    signal.throwIfAborted();
    onProgress({ done, total: batches.length });
    await transact(db, async (tx) => {
      await lockOperator(tx, record.operatorId);
      const removed = await findErasable(tx, await ordersOfBatch(tx, record, batch.id));
      const occasion = { at: now(), username: record.withdrawnBy, note: record.withdrawalReason };
      await leaveBooks(tx, removed.filter(isBooked), occasion);
      await eraseOrders(tx, removed);
      await announce(tx, 'orders', removed);
      await forgetBatch(tx, record, batch.id, removed.length);
    });
  }
}
