import type { OrderSource } from '@evcs/domain/orders';
import type { TablePolicies } from '../../platform/db/table-policy.ts';

export interface Measures {
  orders: number;
  seconds: number;
  energyOrders: number;
  energyWh: number;
  electricityOrders: number;
  electricityFen: number;
  serviceOrders: number;
  serviceFen: number;
  totalOrders: number;
  totalFen: number;
  refundFen: number;
  connectorOrders: number;
  connectorSeconds: number;
  connectorWh: number;
  unratedOrders: number;
  bandOrders: number;
  cuspWh: number;
  peakWh: number;
  flatWh: number;
  valleyWh: number;
}

export type Grain = 'hour' | 'day' | 'month';

interface CityUsage extends Measures {
  grain: Grain;
  /** Shanghai's wall clock. Read it only as text, as a driver would take it for the host's. */
  startsAt: string;
  operatorId: string;
  cityCode: string | null;
  source: OrderSource;
  status: number;
}

export interface StatsTables {
  cityUsage: CityUsage;
  countyUsage: CityUsage & { countyCode: string | null };
  segmentUsage: CityUsage & {
    countyCode: string | null;
    stationType: number | null;
    siteKind: number | null;
    equipmentType: number | null;
  };
  stationUsage: CityUsage & { countyCode: string | null; stationId: number | null };
}

declare module '../../platform/db/tables.ts' {
  interface Tables extends StatsTables {}
}

export const statsTables: TablePolicies<StatsTables> = {
  cityUsage: 'unaudited',
  countyUsage: 'unaudited',
  segmentUsage: 'unaudited',
  stationUsage: 'unaudited',
};
