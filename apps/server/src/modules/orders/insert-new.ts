import { type Insertable, sql } from 'kysely';
import { records, refs } from '../../platform/db/bulk.ts';
import type { Tx } from '../../platform/db/db.ts';
import type { OrderTables } from '../../platform/db/tables/orders.ts';

/** Inserts the rows that the table's unique indexes do not have yet. */
export async function insertNew<Name extends keyof OrderTables>(
  tx: Tx,
  table: Name,
  rows: readonly Insertable<OrderTables[Name]>[],
): Promise<void> {
  if (!rows[0]) return;
  const columns = refs(Object.keys(rows[0]));
  await sql`
    insert into ${sql.table(table)} (${columns}) select ${columns} from ${records(table, rows)}
    on conflict do nothing`.execute(tx);
}
