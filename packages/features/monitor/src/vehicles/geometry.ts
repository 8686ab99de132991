import type { Point } from '@evcs/domain/coordinates';

export const pointsOf = <Each extends Point>(points: readonly Each[]) => ({
  type: 'FeatureCollection' as const,
  features: points.map((point) => ({
    type: 'Feature' as const,
    properties: point,
    geometry: { type: 'Point' as const, coordinates: [point.lng, point.lat] },
  })),
});

export const lineOf = (points: readonly Point[]) => ({
  type: 'LineString' as const,
  coordinates: points.map(({ lng, lat }) => [lng, lat]),
});

/** West, south, east and north. */
export function boundsOf(points: readonly Point[]): [number, number, number, number] {
  const lngs = points.map(({ lng }) => lng);
  const lats = points.map(({ lat }) => lat);
  return [Math.min(...lngs), Math.min(...lats), Math.max(...lngs), Math.max(...lats)];
}
