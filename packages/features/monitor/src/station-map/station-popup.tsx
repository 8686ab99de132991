import { queryFor } from '@evcs/api-client';
import { getStation } from '@evcs/contract/assets';
import { labels } from '@evcs/contract/labels';
import { formatNumber, PageLink, RecordLink, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { CloseButton } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { LiveKey } from './live-key.tsx';
import classes from './station-map.module.css';
import type { MapStation } from './stations.ts';

export const idleOfAll = ({ known, idle, connectors }: MapStation) =>
  `${formatNumber(known > 0 ? idle : null)} / ${formatNumber(connectors)}`;

export function StationPopup({ station, onClose }: { station: MapStation; onClose: () => void }) {
  const { t } = useLingui();
  const text = useText();
  const { data, error } = useQuery(queryFor(getStation, { id: station.id }));
  const name = data?.name ?? text(labels.station);
  const piles = formatNumber(station.piles);
  const facts = [
    [text(labels.operator), data?.operatorName],
    [text(labels.address), data?.address],
    [text(labels.piles), station.declaredPiles ? t`${piles} (declared)` : piles],
    [t`Idle / all`, idleOfAll(station)],
  ];
  return (
    <section className={classes.popup} aria-label={name}>
      <header>
        <h3>{name}</h3>
        <CloseButton size="sm" aria-label={t`Close`} onClick={onClose} />
      </header>
      <dl className={classes.facts}>
        {facts.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value ?? '—'}</dd>
          </div>
        ))}
      </dl>
      {error && <p role="alert">{error.message}</p>}
      <LiveKey counts={station} onlyPresent />
      <footer>
        <RecordLink kind="station" id={station.id}>{t`Details`}</RecordLink>
        <PageLink
          to="equipmentMonitor"
          query={{ station: station.id }}
        >{t`Equipment monitor`}</PageLink>
      </footer>
    </section>
  );
}
