import type { Row } from '../../../platform/db/tables.ts';
import type { StatsTables, StoredGrain } from '../tables.ts';

export interface Rollup {
  table: keyof StatsTables;
  grains: readonly StoredGrain[];
  dimensions: readonly (keyof Row<'stationUsage'> | 'band')[];
}

const city = ['operatorId', 'cityCode', 'source', 'status'] as const;
const segment = [
  ...city,
  'countyCode',
  'stationType',
  'siteKind',
  'equipmentType',
  'ownerId',
] as const;

/** The columns of an order by which it is summed. */
export const orderDimensions = [...segment, 'stationId'] as const;

/**
 * Four sizes of the same sums, so that a question reads the smallest that can answer it, and the sums by band.
 * Every row belongs to one operator, whose lock therefore keeps two bookings from deadlocking here.
 */
export const rollups: readonly Rollup[] = [
  { table: 'cityUsage', grains: ['hour', 'day', 'month', 'profile'], dimensions: city },
  { table: 'countyUsage', grains: ['day', 'month'], dimensions: [...city, 'countyCode'] },
  { table: 'segmentUsage', grains: ['hour', 'day', 'month', 'profile'], dimensions: segment },
  { table: 'stationUsage', grains: ['day', 'month'], dimensions: orderDimensions },
  { table: 'bandUsage', grains: ['day', 'month'], dimensions: [...segment, 'band'] },
];
