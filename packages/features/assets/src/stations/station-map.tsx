import type { Station } from '@evcs/contract/assets';
import { EmptyState, LoadingState } from '@evcs/ui';
import { BaseMap, MapLayers } from '@evcs/ui/map';
import { useLingui } from '@lingui/react/macro';
import { useMantineTheme } from '@mantine/core';
import { Suspense, useMemo } from 'react';

export function StationMap({ station: { cityCode, lng, lat } }: { station: Station }) {
  const { t } = useLingui();
  if (lng === null || lat === null) return <EmptyState title={t`This station has no position`} />;
  if (!cityCode) return <EmptyState title={t`Its position is in no city of this province`} />;
  return <Located key={`${lng} ${lat}`} cityCode={cityCode} lng={lng} lat={lat} />;
}

function Located({ cityCode, lng, lat }: { cityCode: string; lng: number; lat: number }) {
  const { t } = useLingui();
  const color = useMantineTheme().colors.accent?.[6];
  const point = useMemo(() => ({ type: 'Point' as const, coordinates: [lng, lat] }), [lng, lat]);
  return (
    <Suspense fallback={<LoadingState />}>
      <BaseMap
        embedded
        label={t`The station on the map`}
        region={cityCode}
        camera={{ center: [lng, lat], zoom: 8.5 }}
      >
        <MapLayers
          id="station"
          data={point}
          layers={[
            {
              id: 'station-halo',
              type: 'circle',
              paint: { 'circle-radius': 16, 'circle-color': color, 'circle-opacity': 0.2 },
            },
            {
              id: 'station',
              type: 'circle',
              paint: {
                'circle-radius': 6,
                'circle-color': color,
                'circle-stroke-color': '#fff',
                'circle-stroke-width': 2,
              },
            },
          ]}
        />
      </BaseMap>
    </Suspense>
  );
}
