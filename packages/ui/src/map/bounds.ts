import { LngLatBounds } from 'maplibre-gl';
import { type Boundaries, ringsOf } from './boundaries.ts';

export function boundsOf(boundaries: Boundaries): LngLatBounds | undefined {
  const bounds = new LngLatBounds();
  for (const [lng = 0, lat = 0] of ringsOf(boundaries).flat()) bounds.extend([lng, lat]);
  return bounds.isEmpty() ? undefined : bounds;
}
