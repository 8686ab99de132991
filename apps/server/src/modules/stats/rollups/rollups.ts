import { range } from 'es-toolkit';
import type { Row } from '../../../platform/db/tables.ts';
import type { StatsTables, StoredGrain } from '../tables.ts';

export interface Rollup {
  table: keyof StatsTables;
  /**
   * What it sums. An order lasts several hours, so only the smallest roll-up has its time in each of them. In the
   * others, that is exact by the day.
   */
  entries: 'hour' | 'day' | 'band' | 'load';
  grains: readonly StoredGrain[];
  /** By default, all of `measureNames`. */
  measures?: readonly string[];
  dimensions: readonly (keyof Row<'stationUsage'> | 'band')[];
}

export const cityDimensions = ['operatorId', 'cityCode', 'source', 'status'] as const;
const segment = [
  ...cityDimensions,
  'countyCode',
  'stationType',
  'siteKind',
  'equipmentType',
  'ownerId',
] as const;

/** A row of `load_usage` has a column for each hour, so that a long charge changes one row and not one for each hour. */
export const hourColumns = range(24).map((hour) => `wh${hour}` as const);

/** The columns of an order by which it is summed. */
export const orderDimensions = [...segment, 'stationId'] as const;

/**
 * Four sizes of the same sums, so that a question reads the smallest that can answer it, and the sums by band
 * and by hour of day.
 * Every row belongs to one operator, whose lock therefore keeps two bookings from deadlocking here.
 */
export const rollups: readonly Rollup[] = [
  {
    table: 'cityUsage',
    entries: 'hour',
    grains: ['hour', 'day', 'month'],
    dimensions: cityDimensions,
  },
  {
    table: 'countyUsage',
    entries: 'day',
    grains: ['day', 'month'],
    dimensions: [...cityDimensions, 'countyCode'],
  },
  { table: 'segmentUsage', entries: 'day', grains: ['hour', 'day', 'month'], dimensions: segment },
  { table: 'stationUsage', entries: 'day', grains: ['day', 'month'], dimensions: orderDimensions },
  {
    table: 'bandUsage',
    entries: 'band',
    grains: ['day', 'month'],
    dimensions: [...segment, 'band'],
  },
  {
    table: 'loadUsage',
    entries: 'load',
    grains: ['day', 'profile'],
    measures: ['spreadWh', ...hourColumns],
    dimensions: ['operatorId', 'cityCode'],
  },
];
