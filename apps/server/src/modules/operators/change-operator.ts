import type { Updateable } from 'kysely';
import type { Tx } from '../../platform/db/db.ts';
import type { Tables } from '../../platform/db/tables.ts';

/** For an operator that the transaction has claimed. */
export async function changeOperator(
  tx: Tx,
  id: string,
  changes: Updateable<Tables['operators']>,
): Promise<void> {
  await tx.updateTable('operators').set(changes).where('id', '=', id).execute();
}
