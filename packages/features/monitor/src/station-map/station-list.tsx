import { labels } from '@evcs/contract/labels';
import { EmptyState, formatNumber, RecordLink, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { ActionIcon, Pagination, SegmentedControl } from '@mantine/core';
import { IconCurrentLocation } from '@tabler/icons-react';
import { useState } from 'react';
import { StateDot } from './live-key.tsx';
import { mainState } from './live-states.ts';
import classes from './station-map.module.css';
import { idleOfAll } from './station-popup.tsx';
import type { MapStation } from './stations.ts';
import type { Region } from './use-region.ts';
import { useStationNames } from './use-station-names.ts';

const pageSize = 50;

interface StationListProps {
  inView: MapStation[];
  unplaced: MapStation[];
  region: Region;
  selectedId: string | undefined;
  /** Absent when there is no map. */
  onLocate: ((station: MapStation) => void) | undefined;
}

export function StationList({ inView, unplaced, region, selectedId, onLocate }: StationListProps) {
  const { t } = useLingui();
  const text = useText();
  const [group, setGroup] = useState<'inView' | 'unplaced'>('inView');
  const [wantedPage, setPage] = useState(1);
  const stations = group === 'inView' ? inView : unplaced;
  const pages = Math.ceil(stations.length / pageSize);
  const page = Math.max(1, Math.min(wantedPage, pages));
  const shown = stations.slice((page - 1) * pageSize, page * pageSize);
  const { names, error } = useStationNames(shown);
  const placed = onLocate ? t`In view` : t`With a position`;

  return (
    <section className={classes.list} aria-label={text(labels.stations)}>
      <SegmentedControl
        size="xs"
        aria-label={t`Stations to list`}
        value={group}
        onChange={(next) => {
          setGroup(next);
          setPage(1);
        }}
        data={[
          { value: 'inView', label: `${placed} ${formatNumber(inView.length)}` },
          { value: 'unplaced', label: `${t`No position`} ${formatNumber(unplaced.length)}` },
        ]}
      />
      {error && <p role="alert">{error.message}</p>}
      {stations.length === 0 ? (
        <EmptyState
          title={t`No stations here`}
          description={
            group === 'inView'
              ? t`Zoom out or loosen the filters. Stations come from operators' feeds and files.`
              : t`Stations that come without a position are listed here.`
          }
        />
      ) : (
        <>
          <div className={classes.heads}>
            <span>{text(labels.stationFullName)}</span>
            <span>{t`Idle / all`}</span>
          </div>
          <ul key={`${group} ${page}`}>
            {shown.map((station) => {
              const { id } = station;
              const name = names?.get(id) ?? '…';
              return (
                <li key={id} aria-current={id === selectedId}>
                  <StateDot state={mainState(station)} />
                  <div className={classes.name} title={name}>
                    <RecordLink kind="station" id={id}>
                      {name}
                    </RecordLink>
                    <small>
                      {region.placeOf(station.countyCode ?? station.cityCode)?.name ?? '—'}
                    </small>
                  </div>
                  <span className={classes.idle}>{idleOfAll(station)}</span>
                  {onLocate && station.position && (
                    <ActionIcon
                      variant="subtle"
                      color="gray"
                      aria-label={t`Locate ${name}`}
                      onClick={() => onLocate(station)}
                    >
                      <IconCurrentLocation size={16} aria-hidden />
                    </ActionIcon>
                  )}
                </li>
              );
            })}
          </ul>
        </>
      )}
      {pages > 1 && (
        <Pagination
          size="sm"
          mx="auto"
          withControls={false}
          total={pages}
          value={page}
          onChange={setPage}
        />
      )}
    </section>
  );
}
