import type { TablePolicies } from '../../platform/db/table-policy.ts';

export interface LatestPower {
  assetId: number;
  at: Date;
  watts: number;
}

interface PowerTables {
  stationPower: { stationId: number; day: string; minutes: number[]; watts: number[] };
  pilePower: LatestPower;
  connectorPower: LatestPower;
}

declare module '../../platform/db/tables.ts' {
  interface Tables extends PowerTables {}
}

export const powerTables: TablePolicies<PowerTables> = {
  stationPower: 'unaudited',
  pilePower: 'unaudited',
  connectorPower: 'unaudited',
};
