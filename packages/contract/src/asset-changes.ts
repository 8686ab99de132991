import {
  connectorType,
  equipmentType,
  siteKind,
  stationStatus,
  stationType,
} from '@evcs/domain/enums';
import type { Text } from '@evcs/domain/text';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import {
  byId,
  codeOf,
  day,
  nothing,
  operatorId,
  recordId,
  regionCode,
  version,
} from './base/fields.ts';
import type { StationOverview } from './assets.ts';
import type { Connector, Pile } from './equipment.ts';

const asRead = byId.extend({ version: version.optional() });
const managing = { access: 'station:manage', output: nothing } as const;

export const rateStation = endpoint({
  ...managing,
  method: 'PUT',
  path: '/stations/{id}/stars',
  summary: "Set or clear a station's stars",
  action: { zh: '评定充电站星级', en: "Set a station's stars" },
  input: asRead.extend({ stars: z.int().min(1).max(5).nullable() }),
});

export const freezeStation = endpoint({
  ...managing,
  method: 'POST',
  path: '/stations/{id}/freeze',
  summary: 'Show a station as frozen, whatever its operator reports',
  action: { zh: '冻结充电站', en: 'Freeze a station' },
  input: byId,
});

export const unfreezeStation = endpoint({
  ...freezeStation,
  path: '/stations/{id}/unfreeze',
  summary: 'Show the status that its operator reports again',
  action: { zh: '解冻充电站', en: 'Unfreeze a station' },
});

const removal = (collection: string, { zh, en }: Text) => ({
  remove: endpoint({
    ...managing,
    method: 'DELETE',
    path: `/${collection}/{id}`,
    summary: `Remove a ${en}. Its history stays`,
    action: { zh: `删除${zh}`, en: `Remove a ${en}` },
    input: byId,
  }),
  restore: endpoint({
    ...managing,
    method: 'POST',
    path: `/${collection}/{id}/restore`,
    summary: `Restore a removed ${en}`,
    action: { zh: `恢复${zh}`, en: `Restore a ${en}` },
    input: byId,
  }),
});

export const removals = {
  stations: removal('stations', { zh: '充电站', en: 'station' }),
  piles: removal('piles', { zh: '充电桩', en: 'pile' }),
  connectors: removal('connectors', { zh: '充电枪', en: 'connector' }),
};

const { removed, frozen } = stationStatus.code;
/** Only the platform removes or freezes a station, so an operator cannot report those statuses. */
export const reportableStatuses = stationStatus.options.filter(
  ({ value }) => value !== removed && value !== frozen,
);

// Null clears a field. Whatever is left out keeps its value.
const text = (length: number) => z.string().trim().max(length).nullish();
const ownId = z.string().trim().min(1).max(64);
const count = z.int().min(0).max(100_000).nullish();
const ratedKw = z.number().min(0.1).max(10_000).nullish();

const stationFields = z.object({
  name: z.string().trim().min(1).max(200),
  areaCode: regionCode,
  address: text(300),
  lng: z.number().min(73).max(136).nullish().describe('GCJ-02'),
  lat: z.number().min(3).max(54).nullish().describe('GCJ-02'),
  type: codeOf(stationType).nullish(),
  status: codeOf({ options: reportableStatuses }).nullish(),
  siteKind: codeOf(siteKind).nullish(),
  inServiceOn: day.nullish(),
  declaredPiles: count,
  parkingSpaces: count,
  serviceTel: text(50),
  openingHours: text(200),
  electricityFee: text(300),
  serviceFee: text(300),
});
export type StationFields = z.output<typeof stationFields>;

const pileFields = z.object({
  name: text(200),
  type: codeOf(equipmentType).nullish(),
  ratedKw,
  inServiceOn: day.nullish(),
  manufacturer: text(100),
  model: text(100),
});
export type PileFields = z.output<typeof pileFields>;

const connectorFields = z.object({
  name: text(200),
  type: codeOf(connectorType).nullish(),
  ratedKw,
  inServiceOn: day.nullish(),
  parkNo: text(50),
});
export type ConnectorFields = z.output<typeof connectorFields>;

const editing = <Input extends z.ZodObject>(
  method: 'POST' | 'PUT',
  path: string,
  action: Text,
  input: Input,
) =>
  endpoint({
    method,
    path,
    summary: `${action.en}, for an operator that sends only files`,
    action,
    access: 'station:edit',
    input,
    output: byId.extend({
      dateWaits: z
        .boolean()
        .default(false)
        .describe('The changed in-service date waits for staff to accept it'),
    }),
  });

export const addStation = editing(
  'POST',
  '/stations',
  { zh: '新增充电站', en: 'Add a station' },
  stationFields.extend({ operatorId, stationId: ownId }),
);
export const editStation = editing(
  'PUT',
  '/stations/{id}',
  { zh: '编辑充电站', en: 'Edit a station' },
  stationFields.extend(asRead.shape),
);
export const addPile = editing(
  'POST',
  '/piles',
  { zh: '新增充电桩', en: 'Add a pile' },
  pileFields.extend({ station: recordId, pileId: ownId }),
);
export const editPile = editing(
  'PUT',
  '/piles/{id}',
  { zh: '编辑充电桩', en: 'Edit a pile' },
  pileFields.extend(asRead.shape),
);
export const addConnector = editing(
  'POST',
  '/connectors',
  { zh: '新增充电枪', en: 'Add a connector' },
  connectorFields.extend({ pile: recordId, connectorId: ownId }),
);
export const editConnector = editing(
  'PUT',
  '/connectors/{id}',
  { zh: '编辑充电枪', en: 'Edit a connector' },
  connectorFields.extend(asRead.shape),
);

// These turn a stored asset into its edit's input, for a form's first values and for the answer to
// a stale edit.

export const stationValues = (station: StationOverview) => ({
  id: station.id,
  version: station.version,
  name: station.name,
  areaCode: station.countyCode ?? station.cityCode ?? undefined,
  address: station.address,
  lng: station.lng,
  lat: station.lat,
  type: station.type,
  status: station.reportedStatus,
  siteKind: station.siteKind,
  inServiceOn: station.inServiceOn,
  declaredPiles: station.pilesDeclared ? station.pileCount : undefined,
  parkingSpaces: station.details.parkingSpaces || undefined,
  serviceTel: station.details.serviceTel || undefined,
  openingHours: station.details.openingHours || undefined,
  electricityFee: station.details.electricityFee || undefined,
  serviceFee: station.details.serviceFee || undefined,
});

const equipmentValues = (asset: Pile | Connector) => ({
  id: asset.id,
  version: asset.version,
  name: asset.name,
  type: asset.type,
  ratedKw: asset.ratedKw,
  inServiceOn: asset.inServiceOn,
});

export const pileValues = (pile: Pile) => ({
  ...equipmentValues(pile),
  manufacturer: pile.details.manufacturer || undefined,
  model: pile.details.model || undefined,
});

export const connectorValues = (connector: Connector) => ({
  ...equipmentValues(connector),
  parkNo: connector.details.parkNo || undefined,
});

export const listFileOperators = endpoint({
  method: 'GET',
  path: '/stations/file-operators',
  summary: 'The operators in scope that send only files, whose assets can be added by hand',
  access: 'station:edit',
  input: nothing,
  output: z.array(z.object({ operatorId: z.string(), name: z.string() })),
});
