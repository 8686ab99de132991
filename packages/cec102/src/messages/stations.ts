import type { ConnectorDetails, PileDetails, StationDetails } from '@evcs/domain/asset-details';
import {
  connectorStatus,
  connectorType,
  equipmentType,
  lockStatus,
  nationalStandard,
  operatingStatus,
  parkingCharge,
  parkingLevel,
  parkStatus,
  siteKind,
  stationService,
  stationStatus,
  stationType,
  tariffKind,
} from '@evcs/domain/enums';
import {
  convert,
  expected,
  list,
  needed,
  optional,
  record,
  type ValueOf,
} from '../reading/codec.ts';
import { day, secondOfDay, time } from '../reading/times.ts';
import {
  code,
  count,
  dialectCode,
  id,
  kilo,
  latitude,
  longitude,
  price,
  statisticWh,
  text,
  watts,
} from '../reading/values.ts';

/** The names in `Given` that `Details` lacks, or has with another type. */
type Misfits<Given, Details> = {
  [Key in keyof Given]-?: Key extends keyof Details
    ? Given[Key] extends Details[Key]
      ? never
      : Key
    : Key;
}[keyof Given];

/** Returns the asset as it is. It compiles only if each of its details is one that `Details` declares. */
const declaredIn =
  <Details>() =>
  <Asset extends { details?: object }>(
    asset: Asset & Record<Misfits<NonNullable<Asset['details']>, Details>, never>,
  ): Asset =>
    asset;

/** Gathers every field but the named ones under `details`: facts that are only ever shown. */
function gather<Flat extends object, Key extends keyof Flat>(
  flat: Flat,
  keys: readonly Key[],
): Pick<Flat, Key> & { details?: Omit<Flat, Key> } {
  const core: Partial<Flat> = {};
  const details: Partial<Flat> = { ...flat };
  for (const key of keys) {
    if (key in flat) core[key] = flat[key];
    delete details[key];
  }
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the loop moved just these keys
  return { ...(core as Pick<Flat, Key>), details: details as Omit<Flat, Key> };
}

const equipmentKeys = ['code', 'name', 'type', 'ratedW', 'status'] as const;

/** On a pile, 3 means high-power AC, and not the two editions that it means on a connector. */
const pileStandard = convert(
  code(nationalStandard),
  (sent) => (sent === 3 ? nationalStandard.code.highPowerAc : sent),
  (ours) => (ours === nationalStandard.code.highPowerAc ? 3 : ours),
);

const connector = convert(
  record(
    {
      code: needed('ConnectorID', id),
      name: optional('ConnectorName', text),
      type: expected('ConnectorType', code(connectorType)),
      voltageUpper: expected('VoltageUpperLimits', count),
      voltageLower: expected('VoltageLowerLimits', count),
      current: expected('Current', count),
      ratedW: expected('Power', watts),
      parkNo: optional('ParkNo', text),
      nationalStandard: expected('NationalStandard', code(nationalStandard)),
      // The standard lacks these fields, but dialects send them.
      uniqueId: optional('ConnectorUniqueID', id),
      status: optional('OperateStatus', code(operatingStatus)),
    },
    'connector',
  ),
  (flat) => declaredIn<ConnectorDetails>()(gather(flat, equipmentKeys)),
  ({ details, ...core }) => ({ ...details, ...core }),
);

const pile = convert(
  record(
    {
      code: needed('EquipmentID', id),
      name: optional('EquipmentName', text),
      type: expected(
        'EquipmentType',
        dialectCode('EquipmentType', equipmentType, equipmentType.code.other),
      ),
      ratedW: expected('Power', watts),
      manufacturerId: optional('ManufacturerID', text),
      manufacturer: optional('ManufacturerName', text),
      model: optional('EquipmentModel', text),
      productionDate: optional('ProductionDate', day),
      lng: optional('EquipmentLng', longitude),
      lat: optional('EquipmentLat', latitude),
      connectors: expected('ConnectorInfos', list(connector, { skipBad: true })),
      // The standard lacks these fields, but dialects send them.
      uniqueId: optional('EquipmentUniqueID', id),
      serialNumber: optional('EquipmentManufacturerNumber', text),
      status: optional('EquipmentStatus', code(operatingStatus)),
      nationalStandard: optional('NewNationalStandard', pileStandard),
    },
    'pile',
  ),
  ({ connectors = [], ...flat }) => ({
    ...declaredIn<PileDetails>()(gather(flat, equipmentKeys)),
    connectors,
  }),
  ({ details, ...core }) => ({ ...details, ...core }),
);

/** Only the platform removes or freezes a station, so an operator cannot report those statuses. */
const { removed, frozen } = stationStatus.code;
const reportedStatus = convert(
  code(stationStatus),
  (status) => (status === removed || status === frozen ? undefined : status),
  (status) => status,
);

/** A price for some hours of the day. Its last second is often written as 235959. */
const tariffEntry = record({
  fromSecond: needed('StartTime', secondOfDay),
  toSecond: optional('EndTime', secondOfDay),
  electricityPrice: expected('ElecFee', price),
  servicePrice: expected('ServiceFee', price),
  fromDay: optional('StartDate', day),
  toDay: optional('EndDate', day),
  kind: optional('ChargingType', code(tariffKind)),
});

const flatStation = record(
  {
    code: needed('StationID', id),
    operatorId: expected('OperatorID', id),
    ownerId: expected('EquipmentOwnerID', text),
    name: expected('StationName', text),
    countryCode: expected('CountryCode', text),
    areaCode: expected('AreaCode', id),
    townshipCode: optional('AreaCodeCountryside', id),
    address: expected('Address', text),
    stationTel: optional('StationTel', text),
    serviceTel: expected('ServiceTel', text),
    type: expected('StationType', code(stationType)),
    status: expected('StationStatus', reportedStatus),
    parkingSpaces: expected('ParkNums', count),
    lng: expected('StationLng', longitude),
    lat: expected('StationLat', latitude),
    siteGuide: optional('SiteGuide', text),
    siteKind: expected('Construction', dialectCode('Construction', siteKind, siteKind.code.other)),
    pictures: optional('Pictures', list(text, { skipBad: true })),
    matchCars: optional('MatchCars', text),
    parkInfo: optional('ParkInfo', text),
    openingHours: optional('BusineHours', text),
    electricityFee: optional('ElectricityFee', text),
    serviceFee: optional('ServiceFee', text),
    parkFee: optional('ParkFee', text),
    payment: optional('Payment', text),
    reservable: optional('SupportOrder', count),
    remark: optional('Remark', text),
    inServiceOn: optional('OfficialRunTime', day),
    piles: expected('EquipmentInfos', list(pile, { skipBad: true })),
    // The standard lacks these fields, but dialects send them.
    uniqueId: optional('StationUniqueID', id),
    serviceKind: optional('StationClassification', code(stationService)),
    tariff: optional('PolicyInfos', list(tariffEntry, { skipBad: true, max: 500 })),
    gridAccount: optional('ElectricityAccountID', text),
    capacityKva: optional('Capacity', kilo),
    statedTotalKw: optional('RatedPower', kilo),
    investmentCode: optional('InvestmentProjectCode', text),
    isAlwaysOpen: optional('Is24Hour', count),
    parkingCharge: optional('ParkType', code(parkingCharge)),
    parkingLevel: optional('StationOrientation', code(parkingLevel)),
  },
  'station',
);

export const station = convert(
  flatStation,
  ({ lng, lat, parkingSpaces, ...flat }) => {
    // Senders write 0 in both fields to mean "unknown".
    const known: typeof flat & { parkingSpaces?: number; position?: { lng: number; lat: number } } =
      {
        ...flat,
        ...(parkingSpaces && { parkingSpaces }),
        ...(lng && lat && { position: { lng, lat } }),
      };
    const gathered = gather(known, [
      'code',
      'operatorId',
      'name',
      'type',
      'status',
      'siteKind',
      'areaCode',
      'townshipCode',
      'address',
      'position',
      'inServiceOn',
      'pictures',
      'tariff',
      'piles',
    ]);
    return declaredIn<StationDetails>()(gathered);
  },
  ({ details, position, ...core }) => ({
    countryCode: 'CN',
    parkingSpaces: 0,
    ...details,
    ...position,
    ...core,
  }),
);

export const connectorState = record(
  {
    connectorCode: needed('ConnectorID', id),
    status: needed('Status', code(connectorStatus)),
    parkStatus: optional('ParkStatus', code(parkStatus)),
    lockStatus: optional('LockStatus', code(lockStatus)),
    // The standard lacks these fields, but some operators send them.
    stationCode: optional('StationID', id),
    pileCode: optional('EquipmentID', id),
    updatedAt: optional('UpdateTime', time),
  },
  'status',
);

const connectorStats = record({
  connectorCode: needed('ConnectorID', id),
  energyWh: expected('ConnectorElectricity', statisticWh),
});

const pileStats = record({
  pileCode: needed('EquipmentID', id),
  energyWh: expected('EquipmentElectricity', statisticWh),
  connectors: expected('ConnectorStatsInfos', list(connectorStats, { skipBad: true })),
});

export const stationStats = record({
  stationCode: needed('StationID', id),
  from: expected('StartTime', day),
  to: expected('EndTime', day),
  energyWh: expected('StationElectricity', statisticWh),
  piles: expected('EquipmentStatsInfos', list(pileStats, { skipBad: true })),
});

export type Station = ValueOf<typeof station>;
export type ConnectorState = ValueOf<typeof connectorState>;
