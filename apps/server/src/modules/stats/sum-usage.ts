import type { Usage } from '@evcs/contract/usage';
import type { Scope } from '@evcs/domain/scope';
import { type Expression, sql, type SqlBool } from 'kysely';
import type { Db } from '../../platform/db/db.ts';
import { measuresOfOrders, measuresOfRollup, presentUsage, sumMeasures } from './measures.ts';
import type { Measures } from './tables.ts';
import { type UsageFilters, usageRows } from './usage-rows.ts';

export async function sumUsage(db: Db, scope: Scope, filters: UsageFilters): Promise<Usage> {
  const { rows } =
    await sql<Measures>`select ${measuresOfRollup} ${usageRows(scope, filters)}`.execute(db);
  return presentUsage(sumMeasures(rows));
}

/** Straight from the orders: only for a selection that no roll-up holds, such as a search by number. */
export async function sumOrders(db: Db, match: Expression<SqlBool>): Promise<Usage> {
  const { rows } =
    await sql<Measures>`select ${measuresOfOrders} from booked_orders orders where ${match}`.execute(
      db,
    );
  return presentUsage(sumMeasures(rows));
}
