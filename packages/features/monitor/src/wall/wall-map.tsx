import { BaseMap, MapLayers, useMapEffect } from '@evcs/ui/map';
import { useLingui } from '@lingui/react/macro';
import { useViewportSize } from '@mantine/hooks';
import { Suspense, useMemo } from 'react';
import { mainState, stateColours } from '../station-map/live-states.ts';
import { RegionShade } from '../station-map/region-shade.tsx';
import { type MapStation, pointsOf } from '../station-map/stations.ts';

interface WallMapProps {
  region: string;
  stations: MapStation[] | undefined;
  places: { key: string; energyKwh: string | null }[] | undefined;
}

/** Regions shaded by today's energy, under a light for each station. */
export function WallMap({ region, stations, places = [] }: WallMapProps) {
  const { t } = useLingui();
  const { width, height } = useViewportSize();
  const scale = Math.max(0.7, Math.min(width / 1920, height / 1080));
  const points = useMemo(
    () => pointsOf(stations ?? [], (station) => ({ colour: stateColours[mainState(station)] })),
    [stations],
  );
  const radius = scale * (points.features.length > 3000 ? 1.5 : 3.8);
  const energy = places.filter(({ key }) => key !== 'unknown');

  return (
    <Suspense>
      <BaseMap still scheme="dark" label={t`Station map`} region={region}>
        <WallStyle scale={scale} />
        <RegionShade
          colour="#2f7bff"
          values={new Map(energy.map(({ key, energyKwh }) => [key, Number(energyKwh)]))}
        />
        <MapLayers
          id="stations"
          data={points}
          below="region-names"
          layers={[
            {
              id: 'glow',
              type: 'circle',
              paint: {
                'circle-radius': radius * 3.5,
                'circle-color': ['get', 'colour'],
                'circle-blur': 1,
                'circle-opacity': 0.4,
              },
            },
            {
              id: 'stations',
              type: 'circle',
              paint: { 'circle-radius': radius, 'circle-color': ['get', 'colour'] },
            },
          ]}
        />
      </BaseMap>
    </Suspense>
  );
}

function WallStyle({ scale }: { scale: number }) {
  useMapEffect((map) => {
    map.setPaintProperty('regions', 'fill-color', '#0c2044');
    map.setPaintProperty('region-borders', 'line-color', '#4f9be0');
    map.setPaintProperty('region-borders', 'line-width', 1.1 * scale);
    map.setPaintProperty('region-names', 'text-color', '#eaf3ff');
    map.setPaintProperty('region-names', 'text-halo-color', '#071329');
    map.setLayoutProperty('region-names', 'text-size', 19 * scale);
  }, scale);
  return null;
}
