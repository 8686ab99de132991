// An asset's details are facts that are shown but not computed with. They are stored as JSON under
// these names, so renaming one takes a migration.

export interface StationDetails {
  /** The feed gives the owner's id, and a file gives its name. */
  ownerId?: string;
  countryCode?: string;
  stationTel?: string;
  serviceTel?: string;
  parkingSpaces?: number;
  siteGuide?: string;
  /** One address on each line. */
  pictures?: string;
  matchCars?: string;
  parkInfo?: string;
  openingHours?: string;
  electricityFee?: string;
  serviceFee?: string;
  parkFee?: string;
  payment?: string;
  /** 1 if it takes reservations, and 0 if not. */
  reservable?: number;
  remark?: string;
}

interface EquipmentDetails {
  /** The power that its operator stated, where that was too high to be believed. */
  statedKw?: number;
}

export interface PileDetails extends EquipmentDetails {
  manufacturerId?: string;
  manufacturer?: string;
  model?: string;
  productionDate?: string;
  lng?: number;
  lat?: number;
}

export interface ConnectorDetails extends EquipmentDetails {
  voltageUpper?: number;
  voltageLower?: number;
  current?: number;
  parkNo?: string;
  /** A `nationalStandard` code. */
  nationalStandard?: number;
}
