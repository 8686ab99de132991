import { lazy, Suspense } from 'react';
import { LoadingState } from '../states/states.tsx';
import { withUnit } from '../values/with-unit.ts';
import classes from './charts.module.css';
import { SeriesKey } from './series-key.tsx';
import type { TrendProps } from './series.ts';
import { NothingToDraw } from './nothing-to-draw.tsx';

const TrendPlot = lazy(async () => ({ default: (await import('./trend-plot.tsx')).TrendPlot }));

/** Fills the height of its card. Recharts loads only when a chart is shown. */
export const TrendChart = (props: TrendProps) => (
  <>
    <div
      className={classes.legend}
      data-two-axes={props.series.at(-1)?.unit !== props.series[0]?.unit || undefined}
    >
      {props.series.map(({ label, unit, kind }, index) => (
        <SeriesKey key={label} kind={kind} index={index}>
          {withUnit(label, unit)}
        </SeriesKey>
      ))}
    </div>
    <div className={classes.chart}>
      <div>
        {props.series.some(({ values }) =>
          values.some((value) => value !== null && value !== undefined),
        ) ? (
          <Suspense fallback={<LoadingState />}>
            <TrendPlot {...props} />
          </Suspense>
        ) : (
          <NothingToDraw />
        )}
      </div>
    </div>
  </>
);
