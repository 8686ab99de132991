import { assetChangeLabels } from '@evcs/contract/asset-history';
import { assetLabels } from '@evcs/contract/assets';
import { labels } from '@evcs/contract/labels';
import type { ConnectorDetails, PileDetails, StationDetails } from '@evcs/domain/asset-details';
import {
  connectorType,
  equipmentType,
  siteKind,
  stationStatus,
  stationType,
} from '@evcs/domain/enums';
import { maskPhone } from '@evcs/domain/masking';
import {
  type AssetKind,
  assetKindLabels,
  type ChangeEvent,
  changeEventLabels,
  type ChangeField,
  changeFieldLabels,
  type ChangeSource,
  changeSourceLabels,
  type ChangeState,
  changeStateLabels,
  type ServiceState,
  serviceStateLabels,
} from '@evcs/domain/register';
import type { Generated, GeneratedAlways } from 'kysely';
import type { Placed } from '../../platform/db/conditions.ts';
import { column, type TablePolicies } from '../../platform/db/table-policy.ts';
import type { datedKeys, DatedValues, Period, Span } from './history/periods.ts';
import type { PileDraft } from './register/station-draft.ts';
import type { PricedPeriod } from './tariffs/tariff-periods.ts';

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
  addedStations: number;
  addedEquippedStations: number;
  addedPiles: number;
  ownerId: string | null;
  stationsWithoutPiles: number;
  pilesWithoutPower: number;
}

interface Asset<Details> {
  id: Generated<number>;
  version: GeneratedAlways<number>;
  operatorId: string;
  code: string;
  type: number | null;
  ratedW: number | null;
  details: Details;
  removedOn: string | null;
  givenInServiceOn: string | null;
  firstActiveOn: string;
  inServiceOn: GeneratedAlways<string>;
  reportedStatus: Generated<number>;
  /** As of today. `refreshService` keeps it in step with the periods. */
  service: Generated<ServiceState>;
  retiredOn: string | null;
  closureKnownOn: string | null;
}

interface Equipment<Details> extends Asset<Details> {
  stationId: number;
  name: string | null;
  unlisted: Generated<boolean>;
  addedLater: Generated<boolean>;
}

type PeriodRow<Kind extends AssetKind> = Span & { assetId: number } & Pick<
    DatedValues,
    (typeof datedKeys)[Kind][number]
  >;

interface Service extends Span, Placed {
  stationId: number;
  stationType: number | null;
  siteKind: number | null;
}

/** The ids of the assets of each kind. */
export type AssetIds = Record<AssetKind, number[]>;

/** The values of one field before or after a change. */
export type ChangedValues = Partial<DatedValues> & { inServiceOn?: string | null };

interface AssetTables {
  stations: Asset<StationDetails> & {
    name: string;
    cityCode: string | null;
    countyCode: string | null;
    townshipCode: string | null;
    /** What staff have set, in place of what its operator states. */
    typedTownshipCode: string | null;
    address: string | null;
    lng: number | null;
    lat: number | null;
    siteKind: number | null;
    lastBuildingOn: string | null;
    declaredPiles: number | null;
    declaredDcPiles: number | null;
    declaredAcPiles: number | null;
    listedPiles: Generated<number>;
    pileCount: number | null;
    connectorCount: number | null;
    stars: number | null;
    frozen: Generated<boolean>;
    missingSince: Date | null;
    status: GeneratedAlways<number>;
    updatedAt: Date;
  };
  piles: Equipment<PileDetails>;
  connectors: Equipment<ConnectorDetails> & {
    pileId: number;
    /** The first day of its present unbroken stretch in service. */
    servingSince: string | null;
  };
  stationPeriods: PeriodRow<'stations'>;
  pilePeriods: PeriodRow<'piles'>;
  connectorPeriods: PeriodRow<'connectors'>;
  stationService: Service;
  pileService: Service & { pileId: number };
  connectorService: Service & { pileId: number; connectorId: number };
  assetChanges: Placed & {
    id: Generated<number>;
    kind: AssetKind;
    assetId: number;
    stationId: number;
    pileId: number | null;
    formerStationId: number | null;
    formerCityCode: string | null;
    formerCountyCode: string | null;
    field: ChangeField;
    event: ChangeEvent;
    withParent: boolean;
    before: ChangedValues | null;
    after: ChangedValues | null;
    arrivedFor: string;
    day: string;
    receivedAt: Date;
    source: ChangeSource;
    state: ChangeState;
    overwritten: { periods: Period[]; stationFirstActiveOn?: string } | null;
    decidedAt: Date | null;
    decidedBy: string | null;
    reason: string | null;
  };
  stationTariffs: {
    id: Generated<number>;
    stationId: number;
    since: string;
    receivedAt: Date;
    periods: PricedPeriod[];
  };
  pileClaims: { pileId: number; stationId: number; draft: PileDraft };
  retirements: {
    id: Generated<number>;
    operatorId: string;
    askedAt: Date;
    omitted: AssetIds;
    stations: number;
    piles: number;
    connectors: number;
    allConnectors: number;
  };
  connectorStates: {
    connectorId: number;
    status: number;
    parkStatus: number | null;
    lockStatus: number | null;
    since: Date;
    /** When the status was last reported, by our clock. */
    reportedAt: Date;
    /** The newest UpdateTime, by the operator's clock. */
    stampedAt: Date | null;
    /** Whether the last report had an UpdateTime. */
    isStamped: boolean;
    seenAt: Date;
  };
  connectorStateLog: { id: Generated<number>; connectorId: number; status: number; at: Date };
  statusSpells: { operatorId: string; startedAt: Date; lastSeenAt: Date };
  stationAssetSums: AssetSums;
  countyStateSums: StateSums;
  stationStateSums: StateSums & { stationId: number };
}

declare module '../../platform/db/tables.ts' {
  interface Tables extends AssetTables {}
}

const phoneMasks = {
  stationTel: maskPhone,
  serviceTel: maskPhone,
} satisfies Partial<Record<keyof StationDetails, unknown>>;

const assetColumns = {
  name: column.plain(labels.name),
  code: column.plain(labels.code),
  operatorId: column.plain(labels.operator),
  service: column.word(assetLabels.service, serviceStateLabels),
  reportedStatus: column.code(changeFieldLabels.status, stationStatus),
  inServiceOn: column.plain(assetLabels.inServiceDate),
  givenInServiceOn: column.plain(assetLabels.inServiceDateAsGiven),
  firstActiveOn: column.plain(assetLabels.firstActive),
  closureKnownOn: column.plain({ zh: '获知停运的日期', en: 'Known to be closed on' }),
  retiredOn: column.plain({ zh: '退出日期', en: 'Retired on' }),
  removedOn: column.plain(assetLabels.removedOn),
  ratedW: column.plain(assetLabels.ratedPower, 'W'),
  details: column.json(labels.otherDetails, phoneMasks),
  id: column.plain(labels.id),
  version: column.plain(labels.version),
};

const equipmentColumns = {
  ...assetColumns,
  stationId: column.reference(labels.station, 'stations'),
  unlisted: column.plain({ zh: '运营商未再列出', en: 'No longer listed' }),
  addedLater: column.plain({ zh: '建站后新增', en: 'Added later' }),
};

export const assetTables: TablePolicies<AssetTables> = {
  stations: {
    label: labels.station,
    readWith: 'audit:read',
    columns: {
      ...assetColumns,
      status: column.code(labels.status, stationStatus),
      type: column.code(labels.type, stationType),
      frozen: column.plain(labels.frozen),
      stars: column.plain(assetLabels.stars),
      cityCode: column.region(labels.city),
      countyCode: column.region(labels.county),
      address: column.plain(labels.address),
      lng: column.plain(labels.longitude),
      lat: column.plain(labels.latitude),
      townshipCode: column.plain({ zh: '乡镇街道', en: 'Township' }),
      typedTownshipCode: column.plain({ zh: '指定的乡镇街道', en: 'Township as set by staff' }),
      siteKind: column.code(labels.siteKind, siteKind),
      declaredPiles: column.plain(assetLabels.declaredPiles),
      declaredDcPiles: column.plain({ zh: '申报直流桩数', en: 'Declared DC piles' }),
      declaredAcPiles: column.plain({ zh: '申报交流桩数', en: 'Declared AC piles' }),
      listedPiles: column.plain({ zh: '已登记桩数', en: 'Listed piles' }),
      pileCount: column.plain(labels.pileCount),
      connectorCount: column.plain(labels.connectorCount),
      lastBuildingOn: column.plain({
        zh: '最近上报建设中的日期',
        en: 'Last reported as being built',
      }),
      missingSince: column.plain(assetLabels.missingSince),
      updatedAt: column.plain(labels.updatedAt),
    },
  },
  piles: {
    label: assetLabels.pile,
    readWith: 'audit:read',
    columns: { ...equipmentColumns, type: column.code(labels.type, equipmentType) },
  },
  connectors: {
    label: labels.connector,
    readWith: 'audit:read',
    columns: {
      ...equipmentColumns,
      type: column.code(labels.type, connectorType),
      pileId: column.plain(assetLabels.pile),
      servingSince: column.plain({ zh: '连续在运起始日期', en: 'In service since' }),
    },
  },
  assetChanges: {
    label: { zh: '设施变更', en: 'Asset change' },
    readWith: 'audit:read',
    columns: {
      stationId: column.reference(labels.station, 'stations'),
      kind: column.word(assetChangeLabels.kind, assetKindLabels),
      assetId: column.plain(assetChangeLabels.asset),
      field: column.word(assetChangeLabels.field, changeFieldLabels),
      event: column.word(assetChangeLabels.event, changeEventLabels),
      before: column.plain(assetChangeLabels.before),
      after: column.plain(assetChangeLabels.after),
      day: column.plain(assetChangeLabels.day),
      state: column.word(labels.state, changeStateLabels),
      reason: column.plain(labels.reason),
      decidedBy: column.plain(assetChangeLabels.correctedBy),
      decidedAt: column.plain({ zh: '更正时间', en: 'Corrected' }),
      source: column.word(assetChangeLabels.source, changeSourceLabels),
      receivedAt: column.plain(assetChangeLabels.receivedAt),
      arrivedFor: column.plain({ zh: '原生效日期', en: 'First held from' }),
      overwritten: column.plain({ zh: '更正前的历史', en: 'History before the correction' }),
      operatorId: column.plain(labels.operator),
      pileId: column.plain(assetLabels.pile),
      cityCode: column.region(labels.city),
      countyCode: column.region(labels.county),
      formerStationId: column.reference({ zh: '原充电站', en: 'Former station' }, 'stations'),
      formerCityCode: column.region({ zh: '原地市', en: 'Former city' }),
      formerCountyCode: column.region({ zh: '原区县', en: 'Former county' }),
      withParent: column.plain({ zh: '随上级设施变更', en: 'With its parent' }),
      id: column.plain(labels.id),
    },
  },
  stationPeriods: 'unaudited',
  pilePeriods: 'unaudited',
  connectorPeriods: 'unaudited',
  stationService: 'unaudited',
  pileService: 'unaudited',
  connectorService: 'unaudited',
  stationTariffs: 'unaudited',
  pileClaims: 'unaudited',
  retirements: 'unaudited',
  connectorStates: 'unaudited',
  connectorStateLog: 'unaudited',
  statusSpells: 'unaudited',
  stationAssetSums: 'unaudited',
  countyStateSums: 'unaudited',
  stationStateSums: 'unaudited',
};
