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
import { column, commonColumns, type TablePolicies } from '../../platform/db/table-policy.ts';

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

const { id, version, operatorId, cityCode, countyCode } = commonColumns;

const shared = {
  name: column.plain({ zh: '名称', en: 'Name' }),
  code: column.plain({ zh: '编码', en: 'Code' }),
  inServiceOn: column.plain({ zh: '投运日期', en: 'In-service date' }),
  givenInServiceOn: column.plain({ zh: '填报的投运日期', en: 'In-service date as given' }),
  firstActiveOn: column.plain({ zh: '首次出现日期', en: 'First active' }),
  removedOn: column.plain({ zh: '删除日期', en: 'Removed on' }),
  ratedW: column.plain({ zh: '额定功率（W）', en: 'Rated power (W)' }),
  stationId: column.reference({ zh: '充电站', en: 'Station' }, 'stations'),
  details: column.plain({ zh: '其他信息', en: 'Other details' }),
};

export const assetTables: TablePolicies<AssetTables> = {
  stations: {
    label: { zh: '充电站', en: 'Station' },
    readWith: 'audit:read',
    columns: {
      name: shared.name,
      code: shared.code,
      status: column.code({ zh: '状态', en: 'Status' }, stationStatus),
      operatorId,
      type: column.code({ zh: '类型', en: 'Type' }, stationType),
      frozen: column.plain({ zh: '冻结', en: 'Frozen' }),
      stars: column.plain({ zh: '星级', en: 'Stars' }),
      cityCode,
      countyCode,
      address: column.plain({ zh: '地址', en: 'Address' }),
      lng: column.plain({ zh: '经度', en: 'Longitude' }),
      lat: column.plain({ zh: '纬度', en: 'Latitude' }),
      townshipCode: column.plain({ zh: '乡镇街道', en: 'Township' }),
      siteKind: column.code({ zh: '建设场所', en: 'Site kind' }, siteKind),
      reportedStatus: column.code({ zh: '上报状态', en: 'Reported status' }, stationStatus),
      declaredPiles: column.plain({ zh: '申报桩数', en: 'Declared piles' }),
      declaredDcPiles: column.plain({ zh: '申报直流桩数', en: 'Declared DC piles' }),
      declaredAcPiles: column.plain({ zh: '申报交流桩数', en: 'Declared AC piles' }),
      listedPiles: column.plain({ zh: '已登记桩数', en: 'Listed piles' }),
      pileCount: column.plain({ zh: '充电桩数量', en: 'Piles' }),
      connectorCount: column.plain({ zh: '充电枪数量', en: 'Connectors' }),
      inServiceOn: shared.inServiceOn,
      givenInServiceOn: shared.givenInServiceOn,
      firstActiveOn: shared.firstActiveOn,
      missingSince: column.plain({ zh: '同步缺失时间', en: 'Missing since' }),
      removedOn: shared.removedOn,
      ratedW: shared.ratedW,
      details: column.json(
        { zh: '其他信息', en: 'Other details' },
        { stationTel: maskPhone, serviceTel: maskPhone },
      ),
      updatedAt: column.plain({ zh: '更新时间', en: 'Updated' }),
      id,
      version,
    },
  },
  piles: {
    label: { zh: '充电桩', en: 'Pile' },
    readWith: 'audit:read',
    columns: {
      name: shared.name,
      code: shared.code,
      operatorId,
      type: column.code({ zh: '类型', en: 'Type' }, equipmentType),
      stationId: shared.stationId,
      inServiceOn: shared.inServiceOn,
      givenInServiceOn: shared.givenInServiceOn,
      firstActiveOn: shared.firstActiveOn,
      unlisted: column.plain({ zh: '运营商未再列出', en: 'No longer listed' }),
      removedOn: shared.removedOn,
      ratedW: shared.ratedW,
      details: shared.details,
      id,
      version,
    },
  },
  connectors: {
    label: { zh: '充电枪', en: 'Connector' },
    readWith: 'audit:read',
    columns: {
      name: shared.name,
      code: shared.code,
      operatorId,
      type: column.code({ zh: '类型', en: 'Type' }, connectorType),
      stationId: shared.stationId,
      pileId: column.plain({ zh: '充电桩', en: 'Pile' }),
      inServiceOn: shared.inServiceOn,
      givenInServiceOn: shared.givenInServiceOn,
      firstActiveOn: shared.firstActiveOn,
      removedOn: shared.removedOn,
      ratedW: shared.ratedW,
      details: shared.details,
      id,
      version,
    },
  },
  connectorStates: 'unaudited',
  connectorStateLog: 'unaudited',
  statusSpells: 'unaudited',
  stationAssetSums: 'unaudited',
  countyStateSums: 'unaudited',
  stationStateSums: 'unaudited',
};
