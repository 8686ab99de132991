import type { Labels } from '@evcs/domain/text';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import {
  code,
  day,
  dayRangeFilters,
  instant,
  kwh,
  namedRecord,
  operatorRef,
  place,
  rangeInOrder,
  recordId,
  whereFilters,
} from './base/fields.ts';
import { listInput, pageOf } from './base/list.ts';
import { ratio } from './stats.ts';

export const availability = z.object({
  availability: ratio.describe(
    'Connector time neither offline nor faulty ÷ that with a known status',
  ),
  unknownShare: ratio.describe('Connector time with no known status ÷ all connector time'),
});
export type Availability = z.output<typeof availability>;

const availabilityFilters = {
  ...whereFilters,
  station: recordId.optional().describe("A station's `id`"),
};

export const getAvailability = endpoint({
  method: 'GET',
  path: '/availability/summary',
  summary: 'Availability in all and by day; by default, of the last 30 days',
  access: 'stats:read',
  input: z.object({ ...dayRangeFilters, ...availabilityFilters }).check(rangeInOrder),
  output: z.object({
    totals: availability,
    trend: z.array(availability.extend({ day })),
    longOfflineDays: z.int(),
    zeroEnergyDays: z.int(),
  }),
});

export const getOnlineRate = endpoint({
  method: 'GET',
  path: '/availability/online',
  summary: 'Connectors that are not offline now ÷ those whose status is known',
  access: 'stats:read',
  input: z.object(whereFilters),
  output: z.object({ onlineRate: ratio, unknownConnectors: z.int() }),
});

const availabilityRow = availability.extend({
  id: z.string().describe("A region's or an operator's code, a station's `id`, or `unknown`"),
  name: z.string(),
  stations: z.int().describe('The most that were measured on one day'),
  downHours: z.number().nullable().describe('Connector hours offline or faulty'),
});
export type AvailabilityRow = z.output<typeof availabilityRow>;

export const listAvailability = endpoint({
  method: 'GET',
  path: '/availability',
  summary: 'Availability of each city, county, operator or station, the lowest first',
  access: 'stats:read',
  input: listInput(['availability', 'unknownShare', 'downHours'], {
    by: z.enum(['city', 'county', 'operator', 'station']).default('city'),
    ...dayRangeFilters,
    ...availabilityFilters,
  }).check(rangeInOrder),
  output: pageOf(availabilityRow),
});

const idleConnector = z.object({
  id: recordId,
  connectorId: z.string(),
  station: namedRecord,
  ...operatorRef,
  ...place,
  status: code.nullable(),
  since: instant
    .nullable()
    .describe('Since when it is down, or when its last order with energy ended'),
  days: z.int().describe("For how long, within its time in service and its operator's records"),
  stillCharging: z
    .boolean()
    .describe('It has had a recent bill while down, so its reporting is what is broken'),
});
export type IdleConnector = z.output<typeof idleConnector>;

export const listLongOffline = endpoint({
  method: 'GET',
  path: '/availability/long-offline',
  summary: 'Connectors that have been offline or faulty for days on end',
  access: 'stats:read',
  input: listInput(['connectorId'], {
    ...availabilityFilters,
    to: day.optional().describe('The list as it stood at the end of that day. By default, now'),
  }),
  output: pageOf(idleConnector),
});

export const listZeroEnergy = endpoint({
  ...listLongOffline,
  path: '/availability/zero-energy',
  summary: 'Connectors in service that have delivered no energy for days on end',
  output: pageOf(idleConnector).extend({
    unknownConnectors: z
      .int()
      .describe(
        "Those in service that cannot be judged, because their operator's orders do not reach back far enough",
      ),
  }),
});

const difference = z.object({
  id: z.string(),
  day,
  ...operatorRef,
  station: namedRecord.nullable().describe('Null in a row that sums an operator'),
  stations: z.int(),
  stationsDiffering: z.int(),
  pulledKwh: kwh,
  bookedKwh: kwh,
  differenceKwh: kwh.describe('Booked less pulled'),
  differenceShare: ratio,
});
export type Difference = z.output<typeof difference>;

export const listReconciliation = endpoint({
  method: 'GET',
  path: '/reconciliation',
  summary:
    "Operators' own station totals against the booked orders; by default, of the last 7 days",
  access: 'stats:read',
  input: listInput(['day', 'differenceKwh', 'stationsDiffering'], {
    by: z.enum(['operator', 'station']).default('operator'),
    result: z.enum(['differs', 'agrees']).optional(),
    ...dayRangeFilters,
    ...whereFilters,
  }).check(rangeInOrder),
  output: pageOf(difference),
});

export const availabilityLabels = {
  stillCharging: { zh: '仍在充电', en: 'Still charging' },
  bookedEnergy: { zh: '已入账电量', en: 'Booked energy' },
  days: { zh: '持续天数', en: 'Days' },
  operatorTotal: { zh: '运营商统计电量', en: "Operator's total" },
  stationsCompared: { zh: '对账站数', en: 'Stations compared' },
  stationsThatDiffer: { zh: '差异站数', en: 'Stations that differ' },
} satisfies Labels;
