import { transact } from '../../../platform/db/transact.ts';
import { publishChange } from '../../../platform/live.ts';
import type { Services } from '../../../platform/services.ts';
import { lockOperator } from '../../operators/index.ts';
import { eraseOrders, findErasable, isBooked, leaveBooks } from '../../orders/index.ts';
import { findBatches, forgetBatch, ordersOfBatch } from '../history/batches.ts';
import type { ImportRow } from '../history/queries.ts';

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
      const origin = { at: now(), username: record.withdrawnBy, note: record.withdrawalReason };
      await leaveBooks(tx, removed.filter(isBooked), origin);
      await eraseOrders(tx, removed);
      await publishChange(tx, 'orders', removed);
      await forgetBatch(tx, record, batch.id, removed.length);
    });
  }
}
