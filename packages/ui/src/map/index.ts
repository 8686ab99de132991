import { lazy } from 'react';

export const BaseMap = lazy(async () => ({ default: (await import('./base-map.tsx')).BaseMap }));
export { MapLayers } from './map-layers.tsx';
export { useMapClick, useMapEffect } from './map-context.ts';
