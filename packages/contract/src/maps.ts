import * as z from 'zod';
import { endpoint } from './endpoint.ts';
import { codeFilter, recordId, whereFilters } from './fields.ts';

const count = z.int();

/** An array and not an object, whose keys would be most of the answer. */
const stationRow = z
  .tuple([
    recordId,
    z.string(),
    z.string().nullable(),
    z.string().nullable(),
    z.number().nullable(),
    z.number().nullable(),
    count.nullable(),
    z.boolean(),
    count.nullable(),
    z.number().nullable(),
    z.tuple([count, count, count, count, count, count]),
  ])
  .describe(
    'Id, name, city code, county code, longitude and latitude (GCJ-02), piles, whether the piles are only ' +
      'declared, connectors, rated kW, and how many connectors are [idle, not charging, charging, reserved, ' +
      'faulty, offline]. The state of the other connectors is unknown.',
  );
export type StationRow = z.output<typeof stationRow>;

export const getStationMap = endpoint({
  method: 'GET',
  path: '/map/stations',
  summary: 'Every station that is not removed, with its position and live counts, in one answer',
  access: 'station:read',
  input: z.object({
    q: z.string().trim().max(100).optional().describe('Searches name, id and address'),
    ...whereFilters,
    type: codeFilter.optional(),
    status: codeFilter.optional(),
    current: z.enum(['dc', 'ac']).optional().describe('It has such a pile, listed or declared'),
    idle: z.enum(['yes']).optional().describe('It has an idle connector'),
  }),
  output: z.array(stationRow),
});
