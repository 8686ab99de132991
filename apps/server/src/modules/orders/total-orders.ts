import type { Usage } from '@evcs/contract/usage';
import type { Scope } from '@evcs/domain/scope';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/db.ts';
import {
  type Measures,
  measuresOfOrders,
  presentUsage,
  queryUsage,
  sumMeasures,
} from '../stats/index.ts';
import { type OrderFilters, searchOrders } from './queries.ts';

/** The order list's totals come from the same roll-ups as the statistics, wherever those can answer. */
export async function totalOrders(db: Db, scope: Scope, filters: OrderFilters): Promise<Usage> {
  const { orderNo, q, pile, connector, conflict, doubted, hour } = filters;
  const isByQuality = (filters.lateAfterHours ?? filters.abnormalBelowKwh) !== undefined;
  if (orderNo || q || pile || connector || conflict || doubted || hour || isByQuality) {
    const match = await searchOrders(db, scope, filters);
    const { rows } = await sql<Measures>`
      select ${measuresOfOrders} from booked_orders orders where ${match}`.execute(db);
    return presentUsage(sumMeasures(rows));
  }
  const sum = (await queryUsage(db, { scope, filters, range: filters })).total();
  // The list's hours are those of its orders, whenever they began.
  return presentUsage({ ...sum, spreadSeconds: sum.seconds });
}
