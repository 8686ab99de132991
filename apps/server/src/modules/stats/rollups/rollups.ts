import type { Row } from '../../../platform/db/tables/index.ts';
import type { BookedOrder } from '../../../platform/db/tables/orders.ts';
import type { Grain, UsageTables } from '../../../platform/db/tables/usage.ts';

export interface Rollup {
  table: keyof UsageTables;
  grains: readonly Grain[];
  /** Columns of an order, by which it is summed. */
  dimensions: readonly (keyof BookedOrder &
    (keyof Row<'segmentUsage'> | keyof Row<'stationUsage'>))[];
}

const common = ['operatorId', 'cityCode', 'source', 'status'] as const;

/**
 * Four sizes of the same sums, so that a question reads the smallest that can answer it.
 * Every row belongs to one operator, whose lock therefore keeps two bookings from deadlocking here.
 */
export const rollups: readonly Rollup[] = [
  { table: 'cityUsage', grains: ['hour', 'day', 'month'], dimensions: common },
  { table: 'countyUsage', grains: ['day', 'month'], dimensions: [...common, 'countyCode'] },
  {
    table: 'segmentUsage',
    grains: ['hour', 'day', 'month'],
    dimensions: [...common, 'countyCode', 'stationType', 'siteKind', 'equipmentType'],
  },
  {
    table: 'stationUsage',
    grains: ['day', 'month'],
    dimensions: [...common, 'countyCode', 'stationId'],
  },
];
