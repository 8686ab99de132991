import type { TablePolicies } from '../../platform/db/table-policy.ts';

interface VehicleTables {
  vehicles: {
    vin: string;
    carType: number | null;
    reportedAt: Date;
    state: number | null;
    chargingState: number | null;
    alarmLevel: number | null;
    soc: number | null;
    socMarker: number | null;
    speed: number | null;
    odometer: number | null;
    locatedAt: Date | null;
    lng: number | null;
    lat: number | null;
  };
  vehiclePoints: {
    vin: string;
    at: Date;
    lng: number;
    lat: number;
    speed: number | null;
    odometer: number | null;
  };
}

declare module '../../platform/db/tables.ts' {
  interface Tables extends VehicleTables {}
}

export const vehicleTables: TablePolicies<VehicleTables> = {
  vehicles: 'unaudited',
  vehiclePoints: 'unaudited',
};
