// This is apart from owners.ts because every page with filters loads it.
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { ownerFilter, whereFilters } from './base/fields.ts';
import { searchText } from './base/list.ts';

export const listOwnerOptions = endpoint({
  method: 'GET',
  path: '/owners/options',
  summary: 'Up to 50 owners in scope, for a filter',
  access: 'signed-in',
  input: z.object({
    q: searchText,
    operatorId: whereFilters.operatorId,
    chosen: ownerFilter.optional().describe('An owner to list whether or not it matches'),
  }),
  output: z.array(z.object({ code: z.string(), name: z.string().nullable() })),
});
