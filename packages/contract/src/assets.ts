import type { Labels } from '@evcs/domain/text';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import {
  byId,
  code,
  codeFilter,
  day,
  dayRangeFilters,
  instant,
  operatorRef,
  ownerFilter,
  place,
  rangeInOrder,
  recordId,
  version,
  whereFilters,
} from './base/fields.ts';
import { liveCounts, serviceState, stationDetails } from './equipment.ts';
import { listInput, pageOf } from './base/list.ts';
import { rangeUsage } from './usage.ts';

const station = z.object({
  id: recordId,
  version,
  stationId: z.string().describe('Unique within its operator'),
  name: z.string(),
  ...operatorRef,
  ownerCode: z.string().describe("Its operator's code, unless it names another owner"),
  ownerName: z.string().nullable(),
  ownerCreditCode: z.string().nullable(),
  ...place,
  townshipCode: z.string().nullable(),
  uniqueId: z.string().nullable().describe('Its province-wide code'),
  gridAccount: z.string().nullable(),
  capacityKva: z.number().nullable(),
  address: z.string().nullable(),
  lng: z.number().nullable().describe('GCJ-02'),
  lat: z.number().nullable().describe('GCJ-02'),
  type: code.nullable(),
  status: code,
  service: serviceState,
  siteKind: code.nullable(),
  stars: z.int().nullable(),
  inServiceOn: z.iso.date(),
  pileCount: z.int().nullable(),
  pilesDeclared: z.boolean().describe('The count was declared, and the piles are not listed'),
  connectorCount: z.int().nullable(),
  ratedKw: z.number().nullable(),
  idleConnectors: z.int().nullable().describe('Null when no connector has a known status'),
  missingSince: instant.nullable().describe('Since when complete pulls have lacked it'),
  editable: z.boolean().describe('Its operator sends only files, and it is not removed'),
  updatedAt: instant,
});
export type Station = z.output<typeof station>;

export const listStations = endpoint({
  method: 'GET',
  path: '/stations',
  summary: 'List stations. `q` searches name and id; `from` and `to` filter by in-service date',
  access: 'station:read',
  input: listInput(
    ['name', 'stationId', 'inServiceOn', 'pileCount', 'connectorCount', 'ratedKw', 'stars'],
    {
      ...whereFilters,
      ...dayRangeFilters,
      owner: ownerFilter.optional(),
      type: codeFilter.optional(),
      status: codeFilter.optional().describe('Removed stations are listed only with -1'),
      service: serviceState.optional(),
      missing: z.enum(['yes', 'no']).optional(),
      siteKind: codeFilter.optional(),
      inServiceAt: day
        .optional()
        .describe(
          "Only those in service at that day's end, with that day's place, kinds and equipment, as statistics count them",
        ),
      equipmentType: codeFilter
        .optional()
        .describe('Only those in service with such piles, which are then all that is counted'),
    },
  ).check(rangeInOrder),
  output: pageOf(station).extend({
    totals: z.object({
      stations: z.int().describe('Those in service. The other totals count only these'),
      notInService: z.int(),
      piles: z.int().nullable(),
      declaredPiles: z.int().describe('How many of the piles are only declared'),
      connectors: z.int().nullable(),
      ratedKw: z.number().nullable(),
    }),
  }),
});

export const getStation = endpoint({
  method: 'GET',
  path: '/stations/{id}',
  summary: 'One station',
  access: 'station:read',
  input: byId,
  output: station,
});

const share = z.number().nullable();

const stationOverview = station.extend({
  reportedStatus: code.describe('What its operator says, whether or not it is frozen'),
  details: stationDetails,
  hostedOperatorName: z.string().nullable().describe('The name of `details.hostedOperatorId`'),
  live: liveCounts,
  recent: rangeUsage
    .extend({
      from: z.iso.date(),
      to: z.iso.date(),
      timeUtilisation: share,
      powerUtilisation: share,
      countedShare: share.describe(
        'The share of orders on known connectors, which utilisation counts',
      ),
    })
    .nullable()
    .describe(
      'The 30 days up to today. Null for an account that may read neither orders nor statistics',
    ),
});
export type StationOverview = z.output<typeof stationOverview>;

export const getStationOverview = endpoint({
  method: 'GET',
  path: '/stations/{id}/overview',
  summary: 'One station with its details, its live counts and its recent use',
  access: 'station:read',
  input: byId,
  output: stationOverview,
});

export const assetLabels = {
  connectorType: { zh: '接口类型', en: 'Connector type' },
  declaredPiles: { zh: '申报桩数', en: 'Declared piles' },
  firstActive: { zh: '首次出现日期', en: 'First active' },
  idleConnectors: { zh: '空闲枪数', en: 'Idle connectors' },
  inServiceDate: { zh: '投运日期', en: 'In-service date' },
  inServiceDateAsGiven: { zh: '填报的投运日期', en: 'In-service date as given' },
  missingSince: { zh: '同步缺失时间', en: 'Missing since' },
  pile: { zh: '充电桩', en: 'Pile' },
  ratedPower: { zh: '额定功率', en: 'Rated power' },
  removedOn: { zh: '删除日期', en: 'Removed on' },
  service: { zh: '运营状态', en: 'Service' },
  stars: { zh: '星级', en: 'Stars' },
  stationName: { zh: '站点名称', en: 'Station name' },
  stationStatus: { zh: '站点状态', en: 'Station status' },
} satisfies Labels;
