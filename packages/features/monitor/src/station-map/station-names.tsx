import { MapLayers, useMapEffect } from '@evcs/ui/map';
import { useMemo } from 'react';
import { type MapStation, pointsOf } from './stations.ts';
import { useStationNames } from './use-station-names.ts';

const layer = 'station-names';
const mostNamed = 100;

/** Names the dots, once the map is too close for clusters and few enough are in view. */
export function StationNames({ inView }: { inView: MapStation[] }) {
  const named = useMemo(() => (inView.length > mostNamed ? [] : inView), [inView]);
  const { names } = useStationNames(named);
  const points = useMemo(
    () => pointsOf(named, ({ id }) => ({ name: names?.get(id) ?? '' })),
    [named, names],
  );
  return (
    <>
      <MapLayers
        id={layer}
        data={points}
        layers={[
          {
            id: layer,
            type: 'symbol',
            minzoom: 13,
            layout: {
              'text-field': ['get', 'name'],
              'text-font': ['sans-serif'],
              'text-size': 12,
              'text-anchor': 'top',
              'text-offset': [0, 0.9],
            },
            paint: { 'text-halo-width': 1.5 },
          },
        ]}
      />
      <NameColours />
    </>
  );
}

/** Stations' names take the colours of the regions' names, which suit the map type. */
function NameColours() {
  useMapEffect((map) => {
    for (const colour of ['text-color', 'text-halo-color'] as const) {
      map.setPaintProperty(layer, colour, map.getPaintProperty('region-names', colour));
    }
  });
  return null;
}
