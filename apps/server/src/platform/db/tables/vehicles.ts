export interface VehicleTables {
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
