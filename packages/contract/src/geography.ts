import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { regionCode } from './base/fields.ts';

export interface RegionProperties {
  code: string;
  zh: string;
  en: string;
  /** The longitude and latitude at which the map writes the region's name. */
  labelAt?: number[];
}

export const getBoundaries = endpoint({
  method: 'GET',
  path: '/boundaries/{code}',
  summary:
    "The outlines of a region's children, or its own if it has none. Only within this province",
  access: 'signed-in',
  input: z.object({ code: regionCode }),
  output: z
    .unknown()
    .describe('GeoJSON in GCJ-02. Each feature has `code`, `zh`, `en` and `labelAt`.'),
  streams: ['application/geo+json'],
});
