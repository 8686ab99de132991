import type { Tone } from '@evcs/domain/enums';
import type { ReactNode } from 'react';
import classes from './bars.module.css';

interface Bar {
  key: string;
  name: ReactNode;
  /** What the bar says, in words or figures. */
  value: ReactNode;
  /** How much of the track it fills, from 0 to 1. */
  share: number;
  /** Where on the track a line stands that it is measured against. */
  mark?: number;
  tone?: Tone;
  /** Between the name and the value, in grey. */
  aside?: ReactNode;
  note?: ReactNode;
}

const along = (share: number) => `${100 * Math.min(1, Math.max(0, share))}%`;

export const Track = ({ share, mark, tone = 'info' }: Pick<Bar, 'share' | 'mark' | 'tone'>) => (
  <div className={classes.track} data-tone={tone} aria-hidden>
    <span style={{ width: along(share) }} />
    {mark !== undefined && <i style={{ left: along(mark) }} />}
  </div>
);

/** Named bars in the given order, each with its own words. */
export const Bars = ({ bars }: { bars: Bar[] }) => (
  <ul className={classes.bars}>
    {bars.map(({ key, name, value, aside, note, ...track }) => (
      <li key={key}>
        <div className={classes.caption}>
          <span>{name}</span>
          {aside && <small>{aside}</small>}
          <b>{value}</b>
        </div>
        <Track {...track} />
        {note && <div className={classes.note}>{note}</div>}
      </li>
    ))}
  </ul>
);
