// An asset's details are facts that are shown but not computed with. They are stored as JSON under
// these names, so renaming one takes a migration.

export interface StationDetails {
  /** Its owner's code. Where a file gave only a name, that name is the code. */
  ownerId?: string;
  /** The company that its message names as operator, where that is neither the sender nor the owner. */
  hostedOperatorId?: string;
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
  /** Its province-wide code. */
  uniqueId?: string;
  /** A `stationService` code. */
  serviceKind?: number;
  gridAccount?: string;
  /** Its connection to the grid. */
  capacityKva?: number;
  /** Its total rating as its operator states it. Figures use the sum of its piles. */
  statedTotalKw?: number;
  investmentCode?: string;
  /** 1 if it never closes, and 0 if it does. */
  isAlwaysOpen?: number;
  /** A `parkingCharge` code. */
  parkingCharge?: number;
  /** A `parkingLevel` code. */
  parkingLevel?: number;
}

interface EquipmentDetails {
  /** The power that its operator stated, where that was too high to be believed. */
  statedKw?: number;
  /** Its province-wide code. */
  uniqueId?: string;
  /** A `nationalStandard` code. */
  nationalStandard?: number;
}

export interface PileDetails extends EquipmentDetails {
  manufacturerId?: string;
  manufacturer?: string;
  model?: string;
  serialNumber?: string;
  productionDate?: string;
  lng?: number;
  lat?: number;
}

export interface ConnectorDetails extends EquipmentDetails {
  voltageUpper?: number;
  voltageLower?: number;
  current?: number;
  parkNo?: string;
}

/** The code that the dialects give to every private owner. */
export const privateOwner = { code: '999999999', name: { zh: '个人', en: 'A private person' } };
