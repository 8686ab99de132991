import type { ConnectorDetails, PileDetails, StationDetails } from '@evcs/domain/asset-details';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import {
  byId,
  code,
  codeFilter,
  dayRangeFilters,
  instant,
  kwh,
  namedRecord,
  operatorRef,
  place,
  rangeInOrder,
  recordId,
  version,
  whereFilters,
} from './base/fields.ts';
import { listInput, pageOf, searchText } from './base/list.ts';
import { serviceStates } from '@evcs/domain/register';

const textDetail = z.string().optional();
const numberDetail = z.number().optional();

/** The API's details may gain names. Our own code sees only the declared ones, so a wrong name does not compile. */
const detailsOf = <Details>(shape: { [Key in keyof Required<Details>]: z.ZodType<Details[Key]> }) =>
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the shape has just the keys of Details
  z
    .object<z.ZodRawShape>(shape)
    .catchall(z.union([z.string(), z.number()]).optional())
    .describe('Facts that are only ever shown') as z.ZodType as z.ZodType<Details, Details>;

export const stationDetails = detailsOf<StationDetails>({
  ownerId: textDetail,
  hostedOperatorId: textDetail,
  countryCode: textDetail,
  stationTel: textDetail,
  serviceTel: textDetail,
  siteGuide: textDetail,
  pictures: textDetail,
  matchCars: textDetail,
  parkInfo: textDetail,
  openingHours: textDetail,
  electricityFee: textDetail,
  serviceFee: textDetail,
  parkFee: textDetail,
  payment: textDetail,
  remark: textDetail,
  parkingSpaces: numberDetail,
  reservable: numberDetail,
  uniqueId: textDetail,
  gridAccount: textDetail,
  investmentCode: textDetail,
  serviceKind: numberDetail,
  capacityKva: numberDetail,
  statedTotalKw: numberDetail,
  isAlwaysOpen: numberDetail,
  parkingCharge: numberDetail,
  parkingLevel: numberDetail,
});

const pileDetails = detailsOf<PileDetails>({
  manufacturerId: textDetail,
  manufacturer: textDetail,
  model: textDetail,
  productionDate: textDetail,
  serialNumber: textDetail,
  uniqueId: textDetail,
  nationalStandard: numberDetail,
  lng: numberDetail,
  lat: numberDetail,
  statedKw: numberDetail,
});

const connectorDetails = detailsOf<ConnectorDetails>({
  parkNo: textDetail,
  uniqueId: textDetail,
  voltageUpper: numberDetail,
  voltageLower: numberDetail,
  current: numberDetail,
  nationalStandard: numberDetail,
  statedKw: numberDetail,
});

export const liveCounts = z.object({
  idle: z.int(),
  notCharging: z.int(),
  charging: z.int(),
  reserved: z.int(),
  fault: z.int(),
  offline: z.int(),
  unknown: z.int(),
  onlineRate: z.number().nullable().describe('Those not offline ÷ those with a known status'),
});
export type LiveCounts = z.output<typeof liveCounts>;

export const serviceState = z
  .enum(serviceStates)
  .describe('Whether it is in service today and, if not, why');

const equipment = {
  id: recordId,
  version,
  name: z.string().nullable(),
  station: namedRecord,
  ...operatorRef,
  ...place,
  type: code.nullable(),
  ratedKw: z.number().nullable(),
  inServiceOn: z.iso.date(),
  status: code
    .nullable()
    .describe('-1 once removed. Null until one is sent, and while its operator is silent'),
  reportedStatus: code.describe(
    'Its own operating status, such as 5 closed or 7 scrapped. 0 is unknown',
  ),
  service: serviceState,
  unlisted: z.boolean().describe("Its operator's latest list left it out"),
  seenAt: instant.nullable().describe('When its last status arrived'),
  editable: z.boolean().describe('Its operator sends only files, and it is not removed'),
};

const pile = z.object({
  pileId: z.string().describe('Unique within its operator'),
  ...equipment,
  details: pileDetails,
  connectorCount: z.int(),
});
export type Pile = z.output<typeof pile>;

const connector = z.object({
  connectorId: z.string().describe('Unique within its operator'),
  ...equipment,
  details: connectorDetails,
  pile: namedRecord,
  equipmentType: code.nullable(),
  since: instant.nullable().describe('When it took this status'),
  parkStatus: code.nullable(),
  lockStatus: code.nullable(),
  order: z
    .object({ id: recordId, soc: z.number().nullable(), energyKwh: kwh.nullable() })
    .nullable()
    .describe('The charge under way, for an account that may read orders'),
});
export type Connector = z.output<typeof connector>;

const equipmentFilters = {
  ...whereFilters,
  service: serviceState.optional(),
  station: recordId.optional().describe("A station's `id`"),
  equipmentType: codeFilter.optional(),
  status: z
    .union([z.literal('unknown'), codeFilter])
    .optional()
    .describe('Removed ones are listed only with -1'),
};

const connectorFilters = z.object({
  q: searchText,
  ...equipmentFilters,
  pile: recordId.optional().describe("A pile's `id`"),
  type: codeFilter.optional(),
  minutes: z.coerce
    .number<number | string>()
    .int()
    .min(1)
    .max(1_000_000)
    .optional()
    .describe('In its state for at least this long'),
});
export type ConnectorFilters = z.output<typeof connectorFilters>;

const reading = { method: 'GET', access: 'station:read' } as const;

export const listPiles = endpoint({
  ...reading,
  path: '/piles',
  summary: 'List piles. `q` searches name and id',
  input: listInput(['pileId', 'ratedKw', 'inServiceOn'], equipmentFilters),
  output: pageOf(pile),
});

export const getPile = endpoint({
  ...reading,
  path: '/piles/{id}',
  summary: 'One pile',
  input: byId,
  output: pile,
});

export const listConnectors = endpoint({
  ...reading,
  path: '/connectors',
  summary: 'List connectors with their live status. `q` searches name, id and station name',
  input: listInput(
    ['connectorId', 'ratedKw', 'inServiceOn', 'since', 'seenAt'],
    connectorFilters.shape,
  ),
  output: pageOf(connector),
});

export const getConnector = endpoint({
  ...reading,
  path: '/connectors/{id}',
  summary: 'One connector',
  input: byId,
  output: connector,
});

export const countConnectors = endpoint({
  ...reading,
  path: '/connectors/counts',
  summary: 'How many connectors are in each state',
  input: connectorFilters.omit({ status: true, service: true }),
  output: liveCounts,
});

export const connectorsPerBoard = 120;

export const getConnectorBoard = endpoint({
  ...reading,
  path: '/connectors/board',
  summary: `Connectors by station and pile, about ${connectorsPerBoard} at a time, with no pile split`,
  input: connectorFilters.extend({
    page: z.coerce.number<number | string>().int().min(1).max(1_000_000).default(1),
  }),
  output: z.object({
    items: z.array(connector),
    total: z.int().describe('On all pages'),
    page: z.int().describe('The last page, when a later one was asked for'),
  }),
});

const statusChange = z.object({
  id: recordId,
  connector: namedRecord,
  status: code,
  at: instant,
  until: instant.nullable().describe('Null for the latest'),
});
export type StatusChange = z.output<typeof statusChange>;

export const listStatusHistory = endpoint({
  ...reading,
  path: '/status-history',
  summary: "List the changes of status of a connector, or of a pile's connectors",
  input: listInput(['at'], {
    of: z.enum(['connector', 'pile']),
    asset: recordId.describe('Its `id`'),
    status: codeFilter.optional(),
    ...dayRangeFilters,
  }).check(rangeInOrder),
  output: pageOf(statusChange),
});
