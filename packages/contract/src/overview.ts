import { targetMetrics } from '@evcs/domain/targets';
import * as z from 'zod';
import { availability } from './availability.ts';
import { endpoint } from './base/endpoint.ts';
import { day, kwh, whereFilters, yuan } from './base/fields.ts';
import { figures, group, lateOperators, likeForLike, ratio } from './stats.ts';

const place = z.object({ cityCode: whereFilters.cityCode, countyCode: whereFilters.countyCode });
const parts = z.enum(['city', 'county']).describe('What the place is divided into');

const overview = z.object({
  from: day,
  to: day,
  name: z.string().describe('Of the place'),
  isEmpty: z.boolean().describe('The scope has never had a station or an order'),
  totals: figures.extend(availability.shape),
  days: z.array(
    z.object({ day, energyKwh: kwh.nullable(), totalAmount: yuan.nullable(), availability: ratio }),
  ),
  likeForLike,
  lateOperators,
  parts,
  places: z.array(
    z.object({
      ...group,
      stations: z.int(),
      piles: z.int().nullable(),
      energyKwh: kwh.nullable(),
      availability: ratio,
    }),
  ),
  counties: z.array(z.object({ ...group, stations: z.int(), piles: z.int().nullable() })),
  rank: z
    .object({
      among: z.string(),
      of: z.int(),
      byEnergy: z.int().nullable(),
      byAvailability: z.int().nullable(),
    })
    .nullable()
    .describe(
      "A city's among the province's, or a county's among its city's. The others' figures are not told",
    ),
});
export type Overview = z.output<typeof overview>;

export const getOverview = endpoint({
  method: 'GET',
  path: '/overview',
  summary: 'The last 30 whole days of a place, as the home pages show them',
  access: 'stats:read',
  input: place,
  output: overview,
});

const reason = z.object({
  cause: z.enum(['silent', 'overdue', 'availability', 'target', 'energy', 'late']),
  text: z.string(),
  metric: z.enum(targetMetrics).optional().describe('The target that is furthest behind'),
});
export type AttentionReason = z.output<typeof reason>;

const concern = z.object({
  kind: z.enum(['city', 'county', 'operator']),
  ...group,
  reasons: z.array(reason),
});
export type Concern = z.output<typeof concern>;

export const getAttention = endpoint({
  method: 'GET',
  path: '/overview/attention',
  summary: 'The places and operators that need attention, and why. The worst come first',
  access: 'stats:read',
  input: place,
  output: z.object({ from: day, to: day, items: z.array(concern) }),
});
