import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { codeFilter, namedRecord, whereFilters } from './base/fields.ts';

const counts = z.array(z.int());
const countsIfKnown = z.array(z.int().nullable());
const numbersIfKnown = z.array(z.number().nullable());

/** An array for each field, with the stations in the same order in all. As objects, most of the answer would be keys. */
const stationColumns = z.object({
  places: z.array(z.object({ cityCode: z.string().nullable(), countyCode: z.string().nullable() })),
  id: z.array(z.string()),
  place: counts.describe('An index into `places`'),
  lng: numbersIfKnown.describe('GCJ-02, to five decimal places: about a metre'),
  lat: numbersIfKnown,
  piles: countsIfKnown,
  declaredPiles: counts,
  connectors: countsIfKnown.describe('Those in none of the states below are of unknown state'),
  ratedKw: numbersIfKnown,
  idle: counts,
  notCharging: counts,
  charging: counts,
  reserved: counts,
  fault: counts,
  offline: counts,
});
export type StationColumns = z.output<typeof stationColumns>;

export const getStationMap = endpoint({
  method: 'GET',
  path: '/map/stations',
  summary: 'Every station that is not removed, with its position and live counts, as columns',
  access: 'station:read',
  input: z.object({
    q: z.string().trim().max(100).optional().describe('Searches name, id and address'),
    ...whereFilters,
    type: codeFilter.optional(),
    status: codeFilter.optional(),
    current: z.enum(['dc', 'ac']).optional().describe('It has such a pile, listed or declared'),
    idle: z.enum(['yes']).optional().describe('It has an idle connector'),
  }),
  output: stationColumns,
});

export const getStationNames = endpoint({
  method: 'GET',
  path: '/map/names',
  summary: 'The names of some stations. One that is unknown or out of scope is left out',
  access: 'station:read',
  input: z.object({ ids: z.string().max(1000).describe('Their `id`s, with commas between') }),
  output: z.array(namedRecord),
});
