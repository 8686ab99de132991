import type { Updateable } from 'kysely';
import type { Tx } from '../../platform/db/db.ts';
import type { OperatorTables } from '../../platform/db/tables/operators.ts';

/** For an operator that the transaction has claimed. */
export async function changeOperator(
  tx: Tx,
  id: string,
  changes: Updateable<OperatorTables['operators']>,
): Promise<void> {
  await tx.updateTable('operators').set(changes).where('id', '=', id).execute();
}
