import * as z from 'zod';
import { endpoint } from './endpoint.ts';
import {
  byId,
  code,
  codeFilter,
  dayRangeFilters,
  instant,
  operatorRef,
  place,
  rangeInOrder,
  recordId,
  whereFilters,
} from './fields.ts';
import { listInput, pageOf } from './list.ts';

const station = z.object({
  id: recordId,
  stationId: z.string().describe('Unique within its operator'),
  name: z.string(),
  ...operatorRef,
  ...place,
  address: z.string().nullable(),
  lng: z.number().nullable().describe('GCJ-02'),
  lat: z.number().nullable().describe('GCJ-02'),
  type: code.nullable(),
  status: code,
  siteKind: code.nullable(),
  stars: z.int().nullable(),
  inServiceOn: z.iso.date(),
  pileCount: z.int().nullable(),
  pilesDeclared: z.boolean().describe('The count was declared, and the piles are not listed'),
  connectorCount: z.int().nullable(),
  ratedKw: z.number().nullable(),
  updatedAt: instant,
});
export type Station = z.output<typeof station>;

export const listStations = endpoint({
  method: 'GET',
  path: '/stations',
  summary: 'List stations. `q` searches name and id; `from` and `to` filter by in-service date',
  access: 'station:read',
  input: listInput(['name', 'stationId', 'inServiceOn', 'pileCount', 'connectorCount', 'ratedKw'], {
    ...whereFilters,
    ...dayRangeFilters,
    type: codeFilter.optional(),
    status: codeFilter.optional(),
    siteKind: codeFilter.optional(),
  }).check(rangeInOrder),
  output: pageOf(station).extend({
    totals: z.object({
      stations: z.int(),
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
