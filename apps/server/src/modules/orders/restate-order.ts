import type { Tx } from '../../platform/db/db.ts';
import type { BookedOrder } from '../../platform/db/tables/orders.ts';

/** Sets a booked order's status and refund. The caller holds its operator's lock, and counts the change. */
export async function restateOrder(
  tx: Tx,
  key: { id: number; endedAt: Date },
  standing: Pick<BookedOrder, 'status' | 'refundFen'>,
): Promise<{ before: BookedOrder; after: BookedOrder }> {
  const before = await tx
    .selectFrom('bookedOrders')
    .selectAll()
    .where((eb) => eb.and(key))
    .executeTakeFirstOrThrow();
  await tx
    .updateTable('bookedOrders')
    .set(standing)
    .where((eb) => eb.and(key))
    .execute();
  return { before, after: { ...before, ...standing } };
}
