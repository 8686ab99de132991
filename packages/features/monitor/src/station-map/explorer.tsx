import { operatorLabels } from '@evcs/contract/operators';
import {
  builtFigures,
  formatNumber,
  formatPercent,
  LoadingState,
  type Query,
  type QueryChange,
  useText,
} from '@evcs/ui';
import { BaseMap } from '@evcs/ui/map';
import { MapPopup } from '@evcs/ui/map/overlays';
import { useLingui } from '@lingui/react/macro';
import { Button } from '@mantine/core';
import { type ReactNode, Suspense, useMemo, useState } from 'react';
import { Camera, type View } from './camera.tsx';
import { GradeKey, useStationGrades } from './grade-colouring.tsx';
import { LiveKey } from './live-key.tsx';
import { Shading } from './shading.tsx';
import { StationLayer } from './station-layer.tsx';
import { StationList } from './station-list.tsx';
import classes from './station-map.module.css';
import { StationNames } from './station-names.tsx';
import { StationPopup } from './station-popup.tsx';
import { type MapStation, type Sums, sumStations } from './stations.ts';
import type { Region } from './use-region.ts';

interface ExplorerProps {
  stations: MapStation[];
  /** The search text that found these stations. */
  search: string | undefined;
  region: Region;
  query: Query;
  onChange: (change: QueryChange) => void;
}

/** The map, and the figures and the list that follow it. */
export function Explorer({ stations, search, region, query, onChange }: ExplorerProps) {
  const { t } = useLingui();
  const [view, setView] = useState<View>();
  const [selectedId, select] = useState<string>();
  const [aim, setAim] = useState<{ search?: string; region: string; target?: MapStation[] }>();
  if (!aim || aim.search !== search || aim.region !== region.code) {
    setAim({ search, region: region.code, target: search ? stations : undefined });
  }

  const unplaced = useMemo(() => stations.filter(({ position }) => !position), [stations]);
  const inView = useMemo(
    () => stations.filter(({ position }) => position && (view?.contains(position) ?? true)),
    [stations, view],
  );
  const sums = useMemo(() => sumStations(inView), [inView]);
  const isByGrade = query.colour === 'grade';
  const graded = useStationGrades(isByGrade);
  const selected = stations.find(({ id }) => id === selectedId);
  const open = (where: QueryChange) => onChange({ cityCode: null, countyCode: null, ...where });

  function locate(station: MapStation) {
    select(station.id);
    setAim({ search, region: region.code, target: [station] });
  }

  function clickGround(code: string | undefined) {
    const place = region.placeOf(code);
    if (selected) select(undefined);
    else if (place && region.parts === 'city') open(place.where);
  }

  return (
    <>
      <Figures sums={sums}>
        {isByGrade ? <GradeKey stations={inView} graded={graded} /> : <LiveKey counts={sums} />}
      </Figures>
      <div className={classes.split}>
        <Suspense fallback={<LoadingState />}>
          <BaseMap label={t`Station map`} region={region.code}>
            <StationLayer stations={stations} graded={graded} />
            <StationNames inView={inView} />
            <Camera
              target={aim?.target}
              onView={setView}
              onStation={select}
              onGround={clickGround}
            />
            <nav className={classes.trail} aria-label={t`Regions`}>
              {region.trail.map(({ code, name, where }, depth) => (
                <Button
                  key={code}
                  size="compact-sm"
                  variant="subtle"
                  aria-current={code === region.code}
                  onClick={() => open(depth === 0 ? {} : where)}
                >
                  {name}
                </Button>
              ))}
            </nav>
            <Shading stations={stations} region={region} query={query} onChange={onChange} />
            {selected?.position && (
              <MapPopup {...selected.position}>
                <StationPopup station={selected} onClose={() => select(undefined)} />
              </MapPopup>
            )}
          </BaseMap>
        </Suspense>
        <StationList
          inView={inView}
          unplaced={unplaced}
          region={region}
          selectedId={selectedId}
          onLocate={view && locate}
        />
      </div>
    </>
  );
}

function Figures({ sums, children }: { sums: Sums; children: ReactNode }) {
  const { t } = useLingui();
  const text = useText();
  return (
    <section className={classes.figures} aria-label={t`In view`}>
      <dl className={classes.built}>
        {builtFigures(sums).map(({ label, value, unit, note }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              {formatNumber(value)}{' '}
              <small>{[value !== null && unit, note].filter(Boolean).join(' · ')}</small>
            </dd>
          </div>
        ))}
        <div>
          <dt>{text(operatorLabels.onlineRate)}</dt>
          <dd>{formatPercent(sums.onlineRate)}</dd>
        </div>
      </dl>
      {children}
    </section>
  );
}
