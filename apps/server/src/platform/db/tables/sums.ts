interface Placed {
  operatorId: string;
  cityCode: string | null;
  countyCode: string | null;
}

export interface AssetCounts {
  stations: number;
  piles: number;
  declaredPiles: number;
  connectors: number;
  ratedW: number;
}

export interface StateCounts {
  connectors: number;
  idle: number;
  notCharging: number;
  charging: number;
  reserved: number;
  fault: number;
  offline: number;
}

interface Seconds {
  totalSeconds: number;
  knownSeconds: number;
  upSeconds: number;
}

interface StateSums extends Placed, StateCounts {
  equipmentType: number | null;
}

interface AssetSums extends Placed, AssetCounts {
  stationId: number;
  stationType: number | null;
  siteKind: number | null;
  equipmentType: number | null;
  day: string;
  equippedStations: number;
}

export interface SumTables {
  stationAssetSums: AssetSums;
  countyStateSums: StateSums;
  stationStateSums: StateSums & { stationId: number };
  monthlyAvailabilitySums: Seconds & { month: string; stationId: number };
  countyAvailabilitySums: Placed & Seconds & { day: string; stations: number };
}
