import { Fragment } from 'react';
import { formatFigure } from '../figures/figure.ts';
import classes from './charts.module.css';
import { SeriesKey } from './series-key.tsx';
import type { TrendProps } from './series.ts';

/** One period's figures, for a tooltip. */
export const ChartTooltip = ({
  period,
  periods,
  series,
}: Omit<TrendProps, 'title'> & { period: string }) => (
  <div className={classes.tooltip}>
    <div>{period}</div>
    {series.map(({ label, kind, values, ...format }, index) => (
      <Fragment key={label}>
        <SeriesKey kind={kind} index={index}>
          {label}
        </SeriesKey>
        <b>{formatFigure({ ...format, value: values[periods.indexOf(period)] })}</b>
      </Fragment>
    ))}
  </div>
);
