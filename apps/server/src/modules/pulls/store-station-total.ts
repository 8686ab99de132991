import type { Db } from '../../platform/db/db.ts';
import type { Row } from '../../platform/db/tables/index.ts';

export async function storeStationTotal(db: Db, total: Row<'pulledStationTotals'>): Promise<void> {
  await db
    .insertInto('pulledStationTotals')
    .values(total)
    .onConflict((conflict) => conflict.columns(['day', 'stationId']).doUpdateSet(total))
    .execute();
}
