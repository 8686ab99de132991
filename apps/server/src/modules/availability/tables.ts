import type { Placed } from '../../platform/db/conditions.ts';
import type { TablePolicies } from '../../platform/db/table-policy.ts';

interface AvailabilityTables {
  stationAvailability: Seconds &
    StationKinds &
    Omit<Placed, 'operatorId'> & { day: string; stationId: number };
  monthlyAvailabilitySums: Seconds & StationKinds & Placed & { month: string; stationId: number };
  countyAvailabilitySums: Placed & Seconds & { day: string; stations: number };
}

interface StationKinds {
  stationType: number | null;
  siteKind: number | null;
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
