import type { Row } from '../../../platform/db/tables.ts';
import type { Grain, StatsTables } from '../tables.ts';

export interface Rollup {
  table: keyof StatsTables;
  grains: readonly Grain[];
  /** Columns of an order, by which it is summed. */
  dimensions: readonly (keyof Row<'bookedOrders'> &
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
