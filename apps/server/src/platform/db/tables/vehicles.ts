export interface VehicleTables {}
