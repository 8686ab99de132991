import type { Labels } from '@evcs/domain/text';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { byId, code, codeFilter, day, instant, operatorRef, recordId } from './base/fields.ts';
import { listInput, pageOf, searchText } from './base/list.ts';

const maxBatch = 2000;
export const maxMapVehicles = 30_000;
export const nearbyKm = 20;

export const reportVehicles = endpoint({
  method: 'POST',
  path: '/gateway/vehicles',
  summary:
    "Take a gateway's batch. The token is EVCS_GATEWAY_TOKEN: no account's token is accepted",
  action: { zh: '上报车辆数据', en: 'Report vehicles' },
  access: 'gateway',
  audiences: ['operations'],
  input: z.object({
    reports: z
      .array(z.unknown())
      .max(maxBatch)
      .describe(
        'Each is judged alone: vin, time, and any of lng and lat, datum, speed, odometer, soc, state, chargingState, alarmLevel, carType',
      ),
    datum: z
      .string()
      .max(20)
      .optional()
      .describe('For the reports that declare none: WGS-84 (the default), GCJ-02 or BD-09'),
  }),
  output: z.object({
    accepted: z.int(),
    rejected: z.array(z.object({ index: z.int().describe('From 0'), cause: z.string() })),
  }),
});

const position = { lng: z.number().describe('GCJ-02'), lat: z.number() };

const vehicle = z.object({
  id: recordId.describe('The VIN'),
  carType: code.nullable(),
  state: code.nullable(),
  chargingState: code.nullable(),
  alarmLevel: code.nullable(),
  soc: z.int().nullable().describe('Per cent. Null when unknown, abnormal or invalid'),
  socMarker: code.nullable().describe('254 when the SOC is abnormal, and 255 when invalid'),
  speed: z.number().nullable().describe('km/h'),
  odometer: z.number().nullable().describe('km'),
  reportedAt: instant,
  position: z.object({ ...position, at: instant }).nullable(),
});
export type Vehicle = z.output<typeof vehicle>;

const filters = {
  carType: codeFilter.optional(),
  state: codeFilter.optional(),
  chargingState: codeFilter.optional(),
  alarmLevel: codeFilter.optional(),
  alarming: z.literal('yes').optional().describe('Levels 1 to 4'),
};

export const listVehicles = endpoint({
  method: 'GET',
  path: '/vehicles',
  summary: "Each vehicle's last report. `q` searches the VIN",
  access: 'vehicle:read',
  input: listInput(['id', 'soc', 'speed', 'odometer', 'reportedAt'], filters),
  output: pageOf(vehicle),
});

const mark = z.enum(['thermalEvent', 'alarming', 'charging', 'on', 'other']);
export type VehicleMark = z.output<typeof mark>;

export const mapVehicles = endpoint({
  method: 'GET',
  path: '/vehicles/map',
  summary: `The counts of the vehicles, and the positions of the ${maxMapVehicles} heard last, thermal events first`,
  access: 'vehicle:read',
  input: z.object({ q: searchText, ...filters }),
  output: z.object({
    vehicles: z.int(),
    parkedCharging: z.int(),
    alarming: z.int(),
    thermalEvents: z.int().describe('Those of the alarming that are at level 4'),
    located: z.int(),
    points: z.array(z.object({ id: recordId, ...position, mark })),
  }),
});

export const getVehicle = endpoint({
  method: 'GET',
  path: '/vehicles/{id}',
  summary: "A vehicle's last report, by its VIN",
  access: 'vehicle:read',
  input: byId,
  output: vehicle,
});

export const getTrack = endpoint({
  method: 'GET',
  path: '/vehicles/{id}/track',
  summary: "A vehicle's positions on one day, at most one in each ten seconds",
  access: 'vehicle:read',
  input: byId.extend({ day }),
  output: z.object({
    keptDays: z.int(),
    distance: z.number().nullable().describe('km, by the odometer'),
    topSpeed: z.number().nullable(),
    points: z.array(z.object({ ...position, at: instant })),
  }),
});

const nearbyStation = z.object({
  id: recordId,
  name: z.string(),
  ...operatorRef,
  ...position,
  distance: z.number().describe('km, in a straight line'),
  idle: z.int().nullable(),
  connectors: z.int().nullable(),
});
export type NearbyStation = z.output<typeof nearbyStation>;

export const listNearbyStations = endpoint({
  method: 'GET',
  path: '/vehicles/{id}/stations',
  summary: `The ten stations in use that are nearest to a vehicle, within ${nearbyKm} km`,
  access: 'vehicle:read',
  input: byId,
  output: z.array(nearbyStation),
});

export const vehicleLabels = {
  alarmLevel: { zh: '报警等级', en: 'Alarm level' },
  chargingState: { zh: '充电状态', en: 'Charging state' },
  odometer: { zh: '累计里程', en: 'Odometer' },
  reportTime: { zh: '上报时间', en: 'Report time' },
  speed: { zh: '车速', en: 'Speed' },
  vehicleState: { zh: '车辆状态', en: 'Vehicle state' },
} satisfies Labels;
