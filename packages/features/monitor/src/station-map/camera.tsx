import { useMapClick, useMapEffect } from '@evcs/ui/map';
import { useRef } from 'react';
import { stationLayer } from './station-layer.tsx';
import type { MapStation } from './stations.ts';

export interface View {
  contains: (position: { lng: number; lat: number }) => boolean;
}

interface CameraProps {
  /** The stations to bring into view. It moves once for each new array. */
  target: MapStation[] | undefined;
  onView: (view: View | undefined) => void;
  onStation: (id: string) => void;
  /** A click beside the stations, with the code of the region there. */
  onGround: (code: string | undefined) => void;
}

/** Joins the map to the page: where it looks, and what was clicked. */
export function Camera({ target, onView, onStation, onGround }: CameraProps) {
  const reached = useRef<MapStation[]>(undefined);

  useMapClick(({ point, target: map }) => {
    const [top] = map.queryRenderedFeatures(point, { layers: [stationLayer, 'regions'] });
    if (top?.layer.id === stationLayer) onStation(top.properties.id);
    else onGround(top?.properties.code);
  });

  useMapEffect((map) => {
    const canvas = map.getCanvas();
    onView(map.getBounds());
    const listeners = [
      map.on('moveend', () => onView(map.getBounds())),
      map.on('mouseenter', stationLayer, () => (canvas.style.cursor = 'pointer')),
      map.on('mouseleave', stationLayer, () => (canvas.style.cursor = '')),
    ];
    return () => listeners.forEach((listener) => listener.unsubscribe());
  });

  useMapEffect((map) => {
    const positions = target?.flatMap(({ position }) => position ?? []) ?? [];
    if (target === reached.current || positions.length === 0) return;
    reached.current = target;
    const edge = (pick: typeof Math.min, axis: 'lng' | 'lat') =>
      positions.map((position) => position[axis]).reduce((a, b) => pick(a, b));
    map.fitBounds(
      [edge(Math.min, 'lng'), edge(Math.min, 'lat'), edge(Math.max, 'lng'), edge(Math.max, 'lat')],
      { padding: 64, maxZoom: Math.max(13, map.getZoom()), duration: 700 },
    );
  }, target);

  return null;
}
