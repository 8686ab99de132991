import { MapLayers, useMapEffect } from '@evcs/ui/map';
import { useMemo } from 'react';
import { boundsOf, lineOf, pointsOf } from './geometry.ts';
import { useChosen } from './use-chosen.ts';

const trackColor = '#7048e8';
const stationColor = '#e8590c';

export function ChosenLayers({ vin }: { vin: string }) {
  const { day, isNearby, vehicle, track, stations } = useChosen(vin);
  const position = vehicle.data?.position;
  const passed = isNearby ? undefined : track.data?.points;
  const near = isNearby ? stations.data : undefined;
  const here = useMemo(() => pointsOf(position ? [position] : []), [position]);
  const line = useMemo(() => (passed?.[1] ? lineOf(passed) : pointsOf([])), [passed]);
  const pins = useMemo(() => pointsOf(near ?? []), [near]);

  // The camera moves only when the choice changes, so that it does not jump as the vehicle drives
  // on.
  const around = passed ?? near;
  useMapEffect(
    (map) => {
      if (!position || !around) return;
      map.fitBounds(boundsOf([position, ...around]), {
        padding: { top: 64, right: 72, bottom: 136, left: 72 },
        maxZoom: 10,
        duration: 600,
      });
    },
    JSON.stringify([vin, day, isNearby, !position, !around]),
  );

  return (
    <>
      <MapLayers
        id="track"
        data={line}
        below="vehicles"
        layers={[
          {
            id: 'track',
            type: 'line',
            layout: { 'line-join': 'round', 'line-cap': 'round' },
            paint: { 'line-color': trackColor, 'line-width': 3 },
          },
        ]}
      />
      <MapLayers
        id="nearby"
        data={pins}
        layers={[
          {
            id: 'nearby',
            type: 'circle',
            paint: {
              'circle-radius': 4,
              'circle-color': '#fff',
              'circle-stroke-color': stationColor,
              'circle-stroke-width': 3,
            },
          },
          {
            id: 'nearby-names',
            type: 'symbol',
            layout: {
              'text-field': ['get', 'name'],
              'text-font': ['sans-serif'],
              'text-size': 12,
              'text-anchor': 'top',
              'text-offset': [0, 0.8],
            },
            paint: { 'text-color': '#1a1f29', 'text-halo-color': '#fff', 'text-halo-width': 1.5 },
          },
        ]}
      />
      <MapLayers
        id="chosen"
        data={here}
        layers={[
          {
            id: 'chosen',
            type: 'circle',
            paint: {
              'circle-radius': 14,
              'circle-color': trackColor,
              'circle-opacity': 0.2,
              'circle-stroke-color': trackColor,
              'circle-stroke-width': 2,
            },
          },
        ]}
      />
    </>
  );
}
