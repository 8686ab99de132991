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

/** The roll-up of stations does not know their kinds. */
const isKindAtStation = ({ station, stationType, siteKind, equipmentType }: OrderFilters) =>
  station && (stationType ?? siteKind ?? equipmentType) !== undefined;

/** The order list's totals come from the same roll-ups as the statistics, wherever those can answer. */
export async function totalOrders(db: Db, scope: Scope, filters: OrderFilters): Promise<Usage> {
  const { orderNo, q, pile, connector, conflict, doubted, hour } = filters;
  if (
    orderNo ||
    q ||
    pile ||
    connector ||
    conflict ||
    doubted ||
    hour ||
    filters.owner ||
    isKindAtStation(filters)
  ) {
    const match = await searchOrders(db, scope, filters);
    const { rows } = await sql<Measures>`
      select ${measuresOfOrders} from booked_orders orders where ${match}`.execute(db);
    return presentUsage(sumMeasures(rows));
  }
  return presentUsage((await queryUsage(db, { scope, filters, range: filters })).total());
}
