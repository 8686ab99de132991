import type { OutputOf } from '@evcs/contract/endpoint';
import { type mapVehicles, maxMapVehicles, type VehicleMark } from '@evcs/contract/vehicles';
import { formatNumber } from '@evcs/ui';
import { MapLayers, useMapEffect } from '@evcs/ui/map';
import { useLingui } from '@lingui/react/macro';
import { useCallbackRef } from '@mantine/hooks';
import { useMemo } from 'react';
import { pointsOf } from './geometry.ts';
import classes from './vehicles.module.css';

type Fleet = OutputOf<typeof mapVehicles>;

const colors: Record<VehicleMark, string> = {
  on: '#2f9e44',
  charging: '#1c7ed6',
  alarming: '#e03131',
  thermalEvent: '#86198f',
  other: '#868e96',
};

export function FleetLayers({
  fleet,
  onChoose,
}: {
  fleet?: Fleet;
  onChoose: (vin: string) => void;
}) {
  const data = useMemo(() => pointsOf(fleet?.points ?? []), [fleet]);
  const choose = useCallbackRef(onChoose);
  useMapEffect((map) => {
    const cursor = (shape: string) => () => map.getCanvas().style.setProperty('cursor', shape);
    const listeners = [
      map.on('click', 'vehicles', ({ features }) => choose(String(features?.[0]?.properties.id))),
      map.on('mouseenter', 'vehicles', cursor('pointer')),
      map.on('mouseleave', 'vehicles', cursor('')),
    ];
    return () => listeners.forEach((listener) => listener.unsubscribe());
  });
  return (
    <MapLayers
      id="vehicles"
      data={data}
      layers={[
        {
          id: 'vehicles',
          type: 'circle',
          layout: {
            'circle-sort-key': ['match', ['get', 'mark'], 'thermalEvent', 2, 'alarming', 1, 0],
          },
          paint: {
            'circle-radius': [
              'interpolate',
              ['linear'],
              ['zoom'],
              6,
              ['match', ['get', 'mark'], 'thermalEvent', 8, 4],
              11,
              ['match', ['get', 'mark'], 'thermalEvent', 12, 7],
            ],
            'circle-color': ['get', ['get', 'mark'], ['literal', colors]],
            'circle-stroke-color': '#fff',
            'circle-stroke-width': 1,
          },
        },
      ]}
    />
  );
}

export function FleetLegend({ fleet }: { fleet?: Fleet }) {
  const { t } = useLingui();
  const shown = formatNumber(maxMapVehicles);
  const keys = [
    [colors.on, t`Switched on`],
    [colors.charging, t`Charging`],
    [colors.alarming, t`Alarming`],
    [colors.thermalEvent, t`Thermal event`],
    [colors.other, t`Off or unknown`],
  ];
  return (
    <div className={classes.legend}>
      {keys.map(([background, label]) => (
        <span key={label}>
          <i style={{ background }} />
          {label}
        </span>
      ))}
      {fleet && fleet.located > maxMapVehicles && t`Only the ${shown} heard last are drawn.`}
    </div>
  );
}
