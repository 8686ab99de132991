import { useLingui } from '@lingui/react/macro';
import { Skeleton } from '@mantine/core';
import { IconArrowDownRight, IconArrowUpRight, IconChevronRight } from '@tabler/icons-react';
import { useLanguage } from '../language.ts';
import { compactParts, formatNumber, formatPercent, unknown } from '../values/format.ts';
import { Hint } from '../values/hint.tsx';
import { type Figure, type FigureChange, formatFigure, withYuan, yuan } from './figure.ts';
import classes from './figures.module.css';
import { Sparkline } from './sparkline.tsx';

/** A figure of this size or more is abbreviated, and its exact value is shown underneath. */
const largeFrom = { zh: 10_000, en: 100_000 };

function KeyFigure({ loading, ...figure }: Figure & { loading?: boolean }) {
  const { t } = useLingui();
  const language = useLanguage();
  const { label, value, places, unit, hint, note, change, trend, href } = figure;
  const isLarge = Math.abs(Number(value)) >= largeFrom[language];
  const { digits, scale } = isLarge
    ? compactParts(Number(value), language)
    : { digits: formatNumber(value, places), scale: '' };
  const exact = isLarge && formatFigure(figure);
  const changes = [change ?? []].flat();
  const shownUnit = digits === unknown ? undefined : unit;

  return (
    <div className={classes.figure} role="group" aria-label={label} aria-busy={loading}>
      <div className={classes.label}>
        {label}
        {hint && <Hint label={label}>{hint}</Hint>}
        {href && (
          <a className={classes.link} href={href} aria-label={t`See the records behind ${label}`}>
            <IconChevronRight size={16} aria-hidden />
          </a>
        )}
      </div>
      {loading ? (
        <Skeleton h={26} w="60%" my={6} />
      ) : (
        <div className={classes.value} title={exact || undefined}>
          {shownUnit === yuan ? withYuan(digits) : digits}
          {scale && <span className={classes.scale}>{scale}</span>}
          {shownUnit && shownUnit !== yuan && <span className={classes.unit}> {shownUnit}</span>}
          {trend && <Sparkline points={trend} />}
        </div>
      )}
      <div className={classes.footer}>
        {changes.map((one) => (
          <Change key={one.label} {...one} />
        ))}
        {changes.length < 2 && exact && <span>{exact}</span>}
        {note && <span>{note}</span>}
      </div>
    </div>
  );
}

function Change({ label, value, base }: FigureChange) {
  if (!value) return <span title={base}>{`${label} ${formatPercent(value)}`}</span>;
  const Arrow = value > 0 ? IconArrowUpRight : IconArrowDownRight;
  return (
    <span title={base}>
      {label}{' '}
      <span className={classes.change} data-tone={value > 0 ? 'success' : 'danger'}>
        {value > 0 && '+'}
        {formatPercent(value)}
        <Arrow size={14} aria-hidden />
      </span>
    </span>
  );
}

export const KeyFigures = ({ figures, loading }: { figures: Figure[]; loading?: boolean }) => (
  <div className={classes.figures}>
    {figures.map((figure) => (
      <KeyFigure key={figure.label} loading={loading} {...figure} />
    ))}
  </div>
);
