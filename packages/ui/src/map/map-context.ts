import type { MapLibreMap, MapMouseEvent } from 'maplibre-gl';
import { createContext, use, useEffect, useEffectEvent } from 'react';

export interface MapHandle {
  map: MapLibreMap;
  /** Aborted once the map is gone, as it is while its tab is hidden. */
  signal: AbortSignal;
}

export const MapContext = createContext<MapHandle | undefined>(undefined);

/**
 * For a child of `BaseMap` to add controls, markers or listeners. It runs on each new map, and again
 * when `key` changes. What it returns undoes it, unless the whole map has gone.
 */
export function useMapEffect(
  effect: (map: MapLibreMap) => void | (() => void),
  key?: unknown,
): void {
  const handle = use(MapContext);
  const run = useEffectEvent(effect);
  useEffect(() => {
    if (!handle || handle.signal.aborted) return undefined;
    const undo = run(handle.map);
    return () => {
      if (!handle.signal.aborted) undo?.();
    };
  }, [handle, key]);
}

/** Clicks on the map itself, and not on a marker. */
export function useMapClick(onClick: (event: MapMouseEvent) => void): void {
  const handle = use(MapContext);
  const click = useEffectEvent(onClick);
  useEffect(() => {
    const listener = handle?.map.on('click', (event) => {
      if (event.originalEvent.target === handle.map.getCanvas()) click(event);
    });
    return () => listener?.unsubscribe();
  }, [handle]);
}
