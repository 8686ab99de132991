import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { byId, day, instant } from './base/fields.ts';

const reading = z.object({
  at: instant,
  kw: z.number().describe('Negative while vehicles feed the grid'),
});
export type PowerReading = z.output<typeof reading>;

export const getStationPower = endpoint({
  method: 'GET',
  path: '/stations/{id}/power',
  summary: "A station's real-time power on a day, by default the last day that has any",
  access: 'station:read',
  input: byId.extend({ day: day.optional() }),
  output: z.object({
    day: z.iso.date(),
    days: z.array(z.iso.date()).describe('The days that have readings, the newest first'),
    readings: z.array(reading).describe('In order of time, to the minute'),
    peak: reading.nullable(),
  }),
});

const latestPower = {
  method: 'GET',
  access: 'station:read',
  input: byId,
  output: z.object({ latest: reading.nullable() }),
} as const;

export const getPilePower = endpoint({
  ...latestPower,
  path: '/piles/{id}/power',
  summary: "A pile's latest real-time power",
});

export const getConnectorPower = endpoint({
  ...latestPower,
  path: '/connectors/{id}/power',
  summary: "A connector's latest real-time power",
});
