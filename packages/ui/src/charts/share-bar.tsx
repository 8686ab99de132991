import { sumBy } from 'es-toolkit/math';
import { formatNumber, formatPercent, shareOf } from '../values/format.ts';
import { SeriesKey } from './series-key.tsx';
import { colourOf } from './series.ts';
import classes from './share-bar.module.css';

interface ShareBarProps {
  title: string;
  /** There may be up to three parts. A part whose value is 0 is left out. */
  parts: { label: string; value: number }[];
}

/** A single bar that shows each part's share of the total. */
export function ShareBar({ title, parts }: ShareBarProps) {
  const whole = sumBy(parts, ({ value }) => value);
  const shown = parts.map((part, index) => ({ ...part, index })).filter(({ value }) => value > 0);
  return (
    <figure className={classes.share}>
      <figcaption>{title}</figcaption>
      <div className={classes.bar}>
        {shown.map(({ label, value, index }) => (
          <span key={label} style={{ flexGrow: value, background: colourOf(index) }} />
        ))}
      </div>
      <div className={classes.keys}>
        {shown.map(({ label, value, index }) => (
          <SeriesKey key={label} kind="bar" index={index}>
            {`${label} ${formatNumber(value)} · ${formatPercent(shareOf(value, whole))}`}
          </SeriesKey>
        ))}
      </div>
    </figure>
  );
}
