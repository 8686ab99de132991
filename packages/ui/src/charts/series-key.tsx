import type { ReactNode } from 'react';
import classes from './charts.module.css';
import { colourOf, type Series } from './series.ts';

interface SeriesKeyProps {
  kind: Series['kind'];
  index: number;
  children: ReactNode;
}

export function SeriesKey({ kind, index, children }: SeriesKeyProps) {
  const style: Record<string, string> = { '--series': colourOf(index) };
  return (
    <span className={classes.key} data-kind={kind} style={style}>
      {children}
    </span>
  );
}
