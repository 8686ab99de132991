import type { Band } from '@evcs/domain/bands';
import type { OrderSource } from '@evcs/domain/orders';
import type { TablePolicies } from '../../platform/db/table-policy.ts';
import type { Measures } from './measures.ts';

export type Grain = 'hour' | 'day' | 'month';

/** A `profile` row sums a month's weekdays and starts on its first day, or its weekends and starts on its second. */
export type StoredGrain = Grain | 'profile';

interface CityUsage extends Measures {
  grain: StoredGrain;
  /** Shanghai's wall clock. Read it only as text, as a driver would take it for the host's. */
  startsAt: string;
  operatorId: string;
  cityCode: string | null;
  source: OrderSource;
  status: number;
}

interface SegmentUsage extends CityUsage {
  countyCode: string | null;
  stationType: number | null;
  siteKind: number | null;
  equipmentType: number | null;
  ownerId: string | null;
}

export interface StatsTables {
  cityUsage: CityUsage;
  countyUsage: CityUsage & { countyCode: string | null };
  segmentUsage: SegmentUsage;
  stationUsage: SegmentUsage & { stationId: number | null };
  bandUsage: SegmentUsage & { band: Band };
  loadUsage: Pick<CityUsage, 'grain' | 'startsAt' | 'operatorId' | 'cityCode'> &
    Record<'spreadWh' | `wh${number}`, number>;
}

declare module '../../platform/db/tables.ts' {
  interface Tables extends StatsTables {}
}

export const statsTables: TablePolicies<StatsTables> = {
  cityUsage: 'unaudited',
  countyUsage: 'unaudited',
  segmentUsage: 'unaudited',
  stationUsage: 'unaudited',
  bandUsage: 'unaudited',
  loadUsage: 'unaudited',
};
