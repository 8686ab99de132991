import type { LngLatBounds } from 'maplibre-gl';
import { useMemo, useRef } from 'react';
import { type Boundaries, ringsOf } from './boundaries.ts';
import { useMapEffect } from './map-context.ts';
import classes from './map.module.css';

/** Mercator's north-south axis, in degrees that grow downwards. */
const down = (lat: number) => (-Math.asinh(Math.tan((lat * Math.PI) / 180)) * 180) / Math.PI;

const boxOf = (bounds: LngLatBounds) => ({
  x: bounds.getWest(),
  y: down(bounds.getNorth()),
  width: bounds.getEast() - bounds.getWest(),
  height: down(bounds.getSouth()) - down(bounds.getNorth()),
});

/** The whole region, and the part of it in view. It is SVG, to spare a second WebGL context. */
export function Overview({ boundaries, whole }: { boundaries: Boundaries; whole: LngLatBounds }) {
  const view = useRef<SVGRectElement>(null);
  const outline = useMemo(
    () =>
      ringsOf(boundaries)
        .map((ring) => `M${ring.map(([lng, lat = 0]) => `${lng} ${down(lat).toFixed(4)}`).join()}Z`)
        .join(''),
    [boundaries],
  );
  useMapEffect((map) => {
    function follow() {
      for (const [name, value] of Object.entries(boxOf(map.getBounds()))) {
        view.current?.setAttribute(name, String(value));
      }
    }
    follow();
    map.on('move', follow);
    return () => void map.off('move', follow);
  });
  return (
    <svg className={classes.overview} viewBox={Object.values(boxOf(whole)).join(' ')} aria-hidden>
      <path d={outline} />
      <rect ref={view} />
    </svg>
  );
}
