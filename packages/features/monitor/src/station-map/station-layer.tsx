import { shownStates } from '@evcs/domain/enums';
import { formatNumber } from '@evcs/ui';
import { MapLayers, useMapEffect } from '@evcs/ui/map';
import { MapMarker } from '@evcs/ui/map/overlays';
import { useLingui } from '@lingui/react/macro';
import { useMemo, useState } from 'react';
import { gradeParts, type StationGrades } from './grade-colouring.tsx';
import { mainState, ringOf, stateColours } from './live-states.ts';
import classes from './station-map.module.css';
import { type MapStation, pointsOf } from './stations.ts';

export const stationLayer = 'stations';

const source = {
  cluster: true,
  clusterRadius: 56,
  clusterMaxZoom: 12,
  clusterProperties: Object.fromEntries(
    [...shownStates, ...Object.keys(gradeParts)].map((part) => [
      part,
      ['+', ['coalesce', ['get', part], 0]],
    ]),
  ),
};

function propertiesOf(station: MapStation, graded: StationGrades | undefined) {
  const grade = graded?.gradeOf(station);
  if (grade) return { id: station.id, colour: gradeParts[grade], [grade]: 1 };
  const { id, idle, charging, notCharging, reserved, fault, offline, unknown } = station;
  const colour = stateColours[mainState(station)];
  return { id, colour, idle, charging, notCharging, reserved, fault, offline, unknown };
}

interface Cluster {
  id: number;
  lng: number;
  lat: number;
  size: number;
  ring: string;
  open: () => void;
}

/** Dots for single stations, and for clusters rings that show their connectors' states or their grades. */
export function StationLayer({
  stations,
  graded,
}: {
  stations: MapStation[];
  graded?: StationGrades;
}) {
  const points = useMemo(
    () => pointsOf(stations, (station) => propertiesOf(station, graded)),
    [stations, graded],
  );
  return (
    <>
      <MapLayers
        id={stationLayer}
        data={points}
        source={source}
        layers={[
          {
            id: stationLayer,
            type: 'circle',
            filter: ['!', ['has', 'cluster']],
            paint: {
              'circle-radius': 6.5,
              'circle-color': ['get', 'colour'],
              'circle-stroke-color': '#fff',
              'circle-stroke-width': 2,
            },
          },
          // The rings are DOM elements that the map cannot see. This layer makes the map's names
          // avoid them.
          {
            id: 'cluster-room',
            type: 'symbol',
            filter: ['has', 'cluster'],
            layout: {
              'text-field': 'M',
              'text-font': ['sans-serif'],
              'text-size': 28,
              'text-allow-overlap': true,
            },
            paint: { 'text-opacity': 0 },
          },
        ]}
      />
      <Clusters />
    </>
  );
}

function Clusters() {
  const { t } = useLingui();
  const [clusters, setClusters] = useState<Cluster[]>([]);

  useMapEffect((map) => {
    function collect() {
      if (!map.getSource(stationLayer) || !map.isSourceLoaded(stationLayer)) return;
      const view = map.getBounds();
      // A cluster near a tile's edge comes once for each tile.
      const found = new Map<number, Cluster>();
      for (const { geometry, properties } of map.querySourceFeatures(stationLayer)) {
        if (!properties.cluster || geometry.type !== 'Point') continue;
        const [lng = 0, lat = 0] = geometry.coordinates;
        if (!view.contains([lng, lat])) continue;
        const { cluster_id: id, point_count: size } = properties;
        const open = () => void map.easeTo({ center: [lng, lat], zoom: map.getZoom() + 2 });
        const ring = ringOf({ ...stateColours, ...gradeParts }, (part) => properties[part]);
        found.set(id, { id, lng, lat, size, ring, open });
      }
      setClusters([...found.values()]);
    }
    const listeners = [
      map.on('sourcedata', collect),
      map.on('moveend', collect),
      map.on('idle', collect),
    ];
    return () => listeners.forEach((listener) => listener.unsubscribe());
  });

  return clusters.map(({ id, lng, lat, size, ring, open }) => {
    const count = formatNumber(size);
    return (
      <MapMarker key={id} lng={lng} lat={lat}>
        <button
          type="button"
          className={classes.cluster}
          style={{ background: ring, width: 26 + 8 * Math.log10(size) }}
          aria-label={t`Zoom in on ${count} stations`}
          onClick={open}
        >
          <span>{size}</span>
        </button>
      </MapMarker>
    );
  });
}
