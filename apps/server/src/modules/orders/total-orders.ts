import type { Usage } from '@evcs/contract/usage';
import type { Scope } from '@evcs/domain/scope';
import type { Db } from '../../platform/db/db.ts';
import { sumOrders, sumUsage } from '../stats/index.ts';
import { type OrderFilters, searchOrders } from './queries.ts';

/** The roll-up of stations does not know their kinds. */
const isKindAtStation = ({ station, stationType, siteKind, equipmentType }: OrderFilters) =>
  station && (stationType ?? siteKind ?? equipmentType) !== undefined;

/** The order list's totals come from the same roll-ups as the statistics, wherever those can answer. */
export const totalOrders = async (db: Db, scope: Scope, filters: OrderFilters): Promise<Usage> =>
  filters.orderNo ||
  filters.q ||
  filters.pile ||
  filters.connector ||
  filters.conflict ||
  filters.hour ||
  isKindAtStation(filters)
    ? sumOrders(db, await searchOrders(db, scope, filters))
    : sumUsage(db, scope, filters);
