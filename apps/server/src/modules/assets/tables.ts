import { assetLabels } from '@evcs/contract/assets';
import { labels } from '@evcs/contract/labels';
import {
  connectorType,
  equipmentType,
  siteKind,
  stationStatus,
  stationType,
} from '@evcs/domain/enums';
import { maskPhone } from '@evcs/domain/masking';
import type { Generated, GeneratedAlways } from 'kysely';
import type { Placed } from '../../platform/db/conditions.ts';
import { column, type TablePolicies } from '../../platform/db/table-policy.ts';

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
}

/** Facts that are only ever shown, such as opening hours or a maker's name. */
export type AssetDetails = Record<string, string | number | undefined>;

interface Asset {
  id: Generated<number>;
  version: GeneratedAlways<number>;
  operatorId: string;
  code: string;
  type: number | null;
  ratedW: number | null;
  details: AssetDetails;
  removedOn: string | null;
  givenInServiceOn: string | null;
  firstActiveOn: string;
  inServiceOn: GeneratedAlways<string>;
}

interface AssetTables {
  stations: Asset & {
    name: string;
    cityCode: string | null;
    countyCode: string | null;
    townshipCode: string | null;
    address: string | null;
    lng: number | null;
    lat: number | null;
    siteKind: number | null;
    reportedStatus: number;
    declaredPiles: number | null;
    declaredDcPiles: number | null;
    declaredAcPiles: number | null;
    listedPiles: Generated<number>;
    pileCount: GeneratedAlways<number | null>;
    connectorCount: number | null;
    stars: number | null;
    frozen: Generated<boolean>;
    missingSince: Date | null;
    status: GeneratedAlways<number>;
    updatedAt: Date;
  };
  piles: Asset & { stationId: number; name: string | null; unlisted: Generated<boolean> };
  connectors: Asset & { stationId: number; pileId: number; name: string | null };
  connectorStates: {
    connectorId: number;
    status: number;
    parkStatus: number | null;
    lockStatus: number | null;
    since: Date;
    reportedAt: Date;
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

export const assetTables: TablePolicies<AssetTables> = {
  stations: {
    label: labels.station,
    readWith: 'audit:read',
    columns: {
      name: column.plain(labels.name),
      code: column.plain(labels.code),
      status: column.code(labels.status, stationStatus),
      operatorId: column.plain(labels.operator),
      type: column.code(labels.type, stationType),
      frozen: column.plain(labels.frozen),
      stars: column.plain(assetLabels.stars),
      cityCode: column.region(labels.city),
      countyCode: column.region(labels.county),
      address: column.plain(labels.address),
      lng: column.plain(labels.longitude),
      lat: column.plain(labels.latitude),
      townshipCode: column.plain({ zh: '乡镇街道', en: 'Township' }),
      siteKind: column.code(labels.siteKind, siteKind),
      reportedStatus: column.code({ zh: '上报状态', en: 'Reported status' }, stationStatus),
      declaredPiles: column.plain(assetLabels.declaredPiles),
      declaredDcPiles: column.plain({ zh: '申报直流桩数', en: 'Declared DC piles' }),
      declaredAcPiles: column.plain({ zh: '申报交流桩数', en: 'Declared AC piles' }),
      listedPiles: column.plain({ zh: '已登记桩数', en: 'Listed piles' }),
      pileCount: column.plain(labels.pileCount),
      connectorCount: column.plain(labels.connectorCount),
      inServiceOn: column.plain(assetLabels.inServiceDate),
      givenInServiceOn: column.plain(assetLabels.inServiceDateAsGiven),
      firstActiveOn: column.plain(assetLabels.firstActive),
      missingSince: column.plain(assetLabels.missingSince),
      removedOn: column.plain(assetLabels.removedOn),
      ratedW: column.plain(assetLabels.ratedPower, 'W'),
      details: column.json(labels.otherDetails, { stationTel: maskPhone, serviceTel: maskPhone }),
      updatedAt: column.plain(labels.updatedAt),
      id: column.plain(labels.id),
      version: column.plain(labels.version),
    },
  },
  piles: {
    label: assetLabels.pile,
    readWith: 'audit:read',
    columns: {
      name: column.plain(labels.name),
      code: column.plain(labels.code),
      operatorId: column.plain(labels.operator),
      type: column.code(labels.type, equipmentType),
      stationId: column.reference(labels.station, 'stations'),
      inServiceOn: column.plain(assetLabels.inServiceDate),
      givenInServiceOn: column.plain(assetLabels.inServiceDateAsGiven),
      firstActiveOn: column.plain(assetLabels.firstActive),
      unlisted: column.plain({ zh: '运营商未再列出', en: 'No longer listed' }),
      removedOn: column.plain(assetLabels.removedOn),
      ratedW: column.plain(assetLabels.ratedPower, 'W'),
      details: column.plain(labels.otherDetails),
      id: column.plain(labels.id),
      version: column.plain(labels.version),
    },
  },
  connectors: {
    label: labels.connector,
    readWith: 'audit:read',
    columns: {
      name: column.plain(labels.name),
      code: column.plain(labels.code),
      operatorId: column.plain(labels.operator),
      type: column.code(labels.type, connectorType),
      stationId: column.reference(labels.station, 'stations'),
      pileId: column.plain(assetLabels.pile),
      inServiceOn: column.plain(assetLabels.inServiceDate),
      givenInServiceOn: column.plain(assetLabels.inServiceDateAsGiven),
      firstActiveOn: column.plain(assetLabels.firstActive),
      removedOn: column.plain(assetLabels.removedOn),
      ratedW: column.plain(assetLabels.ratedPower, 'W'),
      details: column.plain(labels.otherDetails),
      id: column.plain(labels.id),
      version: column.plain(labels.version),
    },
  },
  connectorStates: 'unaudited',
  connectorStateLog: 'unaudited',
  statusSpells: 'unaudited',
  stationAssetSums: 'unaudited',
  countyStateSums: 'unaudited',
  stationStateSums: 'unaudited',
};
