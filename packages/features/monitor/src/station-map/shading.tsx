import { useAccess } from '@evcs/access';
import { formatNumber, formatPercent, type Query, type QueryChange } from '@evcs/ui';
import { useMapEffect } from '@evcs/ui/map';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { Select } from '@mantine/core';
import { useMemo, useState } from 'react';
import { rangeOf, RegionShade } from './region-shade.tsx';
import classes from './station-map.module.css';
import { type MapStation, sumStations } from './stations.ts';
import type { Region } from './use-region.ts';

const colour = '#3b7cf5';

const byStations = { key: 'stations', label: msg`Stations`, format: formatNumber } as const;
const figures = [
  byStations,
  { key: 'piles', label: msg`Piles`, format: formatNumber },
  { key: 'connectors', label: msg`Connectors`, format: formatNumber },
  { key: 'ratedKw', label: msg`Rated power (kW)`, format: formatNumber },
  { key: 'onlineRate', label: msg`Online rate`, format: formatPercent },
  { key: 'chargingRate', label: msg`Share charging`, format: formatPercent },
  { key: 'fault', label: msg`Faulty connectors`, format: formatNumber },
] as const;

interface ShadingProps {
  stations: MapStation[];
  region: Region;
  /** Its `shade` is a figure's key or `none`, and its `colour` may be `grade`. */
  query: Query;
  onChange: (change: QueryChange) => void;
}

/** Shades the regions by a chosen figure, with a key that reads out the one under the pointer. */
export function Shading({ stations, region: { parts, placeOf }, query, onChange }: ShadingProps) {
  const { shade } = query;
  const { can } = useAccess();
  const { t } = useLingui();
  const [pointedAt, setPointedAt] = useState<string>();
  const figure =
    shade === 'none' ? undefined : (figures.find(({ key }) => key === shade) ?? byStations);
  const values = useMemo(() => {
    const values = new Map<string, number | null>();
    for (const [code, own] of Map.groupBy(stations, (station) => station[`${parts}Code`])) {
      if (code && figure) values.set(code, sumStations(own)[figure.key]);
    }
    return values;
  }, [stations, parts, figure]);
  useMapEffect((map) => {
    const listeners = [
      map.on('mousemove', 'regions', ({ features }) =>
        setPointedAt(features?.[0]?.properties.code),
      ),
      map.on('mouseleave', 'regions', () => setPointedAt(undefined)),
    ];
    return () => listeners.forEach((listener) => listener.unsubscribe());
  });
  const range = rangeOf(values);
  const place = placeOf(pointedAt);

  return (
    <div className={classes.key}>
      <RegionShade values={values} colour={colour} />
      {can('assessment:read') && (
        <Select
          size="xs"
          mb={6}
          label={t`Colour stations by`}
          allowDeselect={false}
          data={[
            { value: 'state', label: t`Live state` },
            { value: 'grade', label: t`Assessed grade` },
          ]}
          value={query.colour === 'grade' ? 'grade' : 'state'}
          onChange={(chosen) => onChange({ colour: chosen === 'grade' ? chosen : null })}
        />
      )}
      <Select
        size="xs"
        label={t`Shade regions by`}
        allowDeselect={false}
        data={[
          ...figures.map(({ key, label }) => ({ value: key, label: t(label) })),
          { value: 'none', label: t`No shading` },
        ]}
        value={figure?.key ?? 'none'}
        onChange={(chosen) => onChange({ shade: chosen })}
      />
      {figure && range && (
        <>
          <div className={classes.ramp} style={{ color: colour }} />
          <div className={classes.ends}>
            {place ? (
              <>
                <span>{place.name}</span>
                <b>{figure.format(values.get(place.code))}</b>
              </>
            ) : (
              <>
                <span>{figure.format(range.least)}</span>
                <span>{figure.format(range.most)}</span>
              </>
            )}
          </div>
        </>
      )}
    </div>
  );
}
