import { send } from '@evcs/api-client';
import { getBoundaries, type RegionProperties } from '@evcs/contract/geography';
import { queryOptions } from '@tanstack/react-query';
import type { FeatureCollection, MultiPolygon, Point, Polygon } from 'geojson';

export type Boundaries = FeatureCollection<Polygon | MultiPolygon, RegionProperties>;

export const boundariesOf = (code: string) =>
  queryOptions({
    queryKey: [getBoundaries.path, code],
    async queryFn({ signal }): Promise<Boundaries> {
      const response = await send('GET', getBoundaries.path, { input: { code }, signal });
      return response.json();
    },
    staleTime: 'static',
  });

export const ringsOf = ({ features }: Boundaries) =>
  features.flatMap(({ geometry }) =>
    geometry.type === 'Polygon' ? geometry.coordinates : geometry.coordinates.flat(),
  );

/** One point for each region. A label on the outline would repeat on every island. */
export const labelsOf = ({ features }: Boundaries): FeatureCollection<Point, RegionProperties> => ({
  type: 'FeatureCollection',
  features: features.flatMap(({ properties }) =>
    properties.labelAt
      ? {
          type: 'Feature',
          properties,
          geometry: { type: 'Point', coordinates: properties.labelAt },
        }
      : [],
  ),
});
