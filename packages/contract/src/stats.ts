import { periods } from '@evcs/domain/time';
import * as z from 'zod';
import { endpoint } from './endpoint.ts';
import { codeFilter, day, rangeInOrder, whereFilters } from './fields.ts';
import { usage } from './usage.ts';

const period = z.string().describe('2026, 2026-01, 2026-W01, 2026-01-31 or 2026-01-31T08');
const group = {
  key: z.string().describe("A region's or an operator's code, or `unknown`"),
  name: z.string(),
};

export const getStats = endpoint({
  method: 'GET',
  path: '/stats',
  summary: 'Booked orders, summed by the period in which they ended',
  access: 'stats:read',
  input: z
    .object({
      by: z.enum(['city', 'county', 'operator']).default('city'),
      period: z.enum(periods).default('month'),
      from: day,
      to: day,
      ...whereFilters,
      stationType: codeFilter.optional(),
      siteKind: codeFilter.optional(),
      equipmentType: codeFilter.optional(),
    })
    .check(rangeInOrder),
  output: z.object({
    items: z
      .array(usage.extend({ period, ...group }))
      .describe('One for each period and group that has orders'),
    trend: z.array(usage.extend({ period })).describe('Every period of the range, in order'),
    groups: z
      .array(usage.extend(group))
      .describe('Every group over the whole range, most energy first'),
    totals: usage,
  }),
});
