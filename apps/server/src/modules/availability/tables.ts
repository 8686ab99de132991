import type { Placed } from '../../platform/db/conditions.ts';
import type { TablePolicies } from '../../platform/db/table-policy.ts';

interface AvailabilityTables {
  stationAvailability: {
    day: string;
    stationId: number;
    totalSeconds: number;
    knownSeconds: number;
    upSeconds: number;
  };
  monthlyAvailabilitySums: Seconds & { month: string; stationId: number };
  countyAvailabilitySums: Placed & Seconds & { day: string; stations: number };
}

interface Seconds {
  totalSeconds: number;
  knownSeconds: number;
  upSeconds: number;
}

declare module '../../platform/db/tables.ts' {
  interface Tables extends AvailabilityTables {}
}

export const availabilityTables: TablePolicies<AvailabilityTables> = {
  stationAvailability: 'unaudited',
  monthlyAvailabilitySums: 'unaudited',
  countyAvailabilitySums: 'unaudited',
};
