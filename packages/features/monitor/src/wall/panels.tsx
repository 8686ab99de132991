import { formatNumber, shareOf } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import classes from './wall.module.css';

interface PanelProps {
  title: string;
  note?: ReactNode;
  children: ReactNode;
}

export const Panel = ({ title, note, children }: PanelProps) => (
  <section className={classes.panel} aria-label={title}>
    <header>
      <h2>{title}</h2>
      <span>{note}</span>
    </header>
    {children}
  </section>
);

interface LeadersProps {
  title: string;
  /** Most energy first. */
  items: { name: string; energyKwh: string | null }[] | undefined;
  rows: number;
}

export function Leaders({ title, items, rows }: LeadersProps) {
  const { t } = useLingui();
  const leaders = items?.filter(({ energyKwh }) => Number(energyKwh) > 0).slice(0, rows);
  return (
    <Panel title={title} note={t`Today, kWh`}>
      {leaders?.length === 0 ? (
        <p className={classes.empty}>{t`No orders yet today`}</p>
      ) : (
        <ol className={classes.leaders} style={{ gridTemplateRows: `repeat(${rows}, 1fr)` }}>
          {leaders?.map(({ name, energyKwh }, place) => (
            <li key={place}>
              <i>{place + 1}</i>
              <span>{name}</span>
              <b>{formatNumber(Number(energyKwh))}</b>
              <div
                style={{ width: `${(shareOf(energyKwh, leaders[0]?.energyKwh) ?? 0) * 100}%` }}
              />
            </li>
          ))}
        </ol>
      )}
    </Panel>
  );
}

interface Reading {
  label: string;
  value: string | number | null | undefined;
  unit?: string;
}

const shortenFrom = 1_000_000;

/** Whole numbers, which read best from afar. */
export function Readings({ figures, className }: { figures: Reading[]; className?: string }) {
  const { i18n } = useLingui();
  function show(value: Reading['value']) {
    if (value === null || value === undefined || Number(value) < shortenFrom) {
      return formatNumber(value && Number(value));
    }
    return i18n.number(Number(value), { notation: 'compact', maximumSignificantDigits: 4 });
  }
  return (
    <dl className={className}>
      {figures.map(({ label, value, unit }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            {show(value)} <small>{unit}</small>
          </dd>
        </div>
      ))}
    </dl>
  );
}
