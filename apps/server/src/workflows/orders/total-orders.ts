import type { Usage } from '@evcs/contract/usage';
import type { Scope } from '@evcs/domain/scope';
import { matchOrders, type OrderFilters } from '../../modules/orders/queries.ts';
import { sumOrders, sumUsage } from '../../modules/stats/sum-usage.ts';
import type { Db } from '../../platform/db/db.ts';

/** The order list's totals come from the same roll-ups as the statistics, wherever those can answer. */
export const totalOrders = (db: Db, scope: Scope, filters: OrderFilters): Promise<Usage> =>
  filters.orderNo || filters.q || filters.pile || filters.connector || filters.conflict
    ? sumOrders(db, matchOrders(scope, filters))
    : sumUsage(db, scope, filters);
