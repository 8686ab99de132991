import { isAnyOf } from '../../../platform/db/bulk.ts';
import type { Db, Tx } from '../../../platform/db/db.ts';
import type { BillOutcome, StoredOrder } from '../../orders/index.ts';
import type { ImportRow } from './queries.ts';

type Owner = Pick<ImportRow, 'id' | 'operatorId'>;

/** Written in the batch's own transaction, so that an import that is killed can name every order that it created. */
export async function noteBatch(
  tx: Tx,
  importId: number,
  outcomes: readonly BillOutcome[],
  billedAt: Date,
): Promise<void> {
  const orderNos = outcomes.filter(({ isNew }) => isNew).map(({ orderNo }) => orderNo);
  if (orderNos.length > 0)
    await tx.insertInto('importBatches').values({ importId, billedAt, orderNos }).execute();
}

export const findBatches = (db: Db, { id }: Owner) =>
  db.selectFrom('importBatches').select('id').where('importId', '=', id).orderBy('id').execute();

/** The orders that a batch created, and that no later bill has replaced. */
export async function ordersOfBatch(
  db: Db,
  { operatorId }: Owner,
  batchId: number,
): Promise<StoredOrder[]> {
  const batch = await db
    .selectFrom('importBatches')
    .selectAll()
    .where('id', '=', batchId)
    .executeTakeFirst();
  if (!batch) return [];
  const keys = await db
    .selectFrom('orderKeys')
    .select('id')
    .where('operatorId', '=', operatorId)
    .where((eb) => eb.or([isAnyOf('orderNo', batch.orderNos), isAnyOf('formerNo', batch.orderNos)]))
    .execute();
  return db
    .selectFrom('orders')
    .selectAll()
    .where(
      isAnyOf(
        'id',
        keys.map(({ id }) => id),
      ),
    )
    .where('source', '=', 'file')
    .where('billedAt', '=', batch.billedAt)
    .execute();
}

export async function countCreated(db: Db, record: Owner): Promise<number> {
  const ids = new Set<number>();
  for (const batch of await findBatches(db, record)) {
    for (const { id } of await ordersOfBatch(db, record, batch.id)) ids.add(id);
  }
  return ids.size;
}

export async function forgetBatch(tx: Tx, { id }: Owner, batchId: number, withdrawn: number) {
  await tx.deleteFrom('importBatches').where('id', '=', batchId).execute();
  await tx
    .updateTable('imports')
    .set((eb) => ({ withdrawn: eb('withdrawn', '+', withdrawn) }))
    .where('id', '=', id)
    .execute();
}
