import { useState } from 'react';
import { formatFigure } from '../figures/figure.ts';
import { useLanguage } from '../language.ts';
import { withUnit } from '../values/with-unit.ts';
import shared from './charts.module.css';
import classes from './columns.module.css';
import { Readout } from './readout.tsx';
import { SeriesKey } from './series-key.tsx';
import { axisNumbers, axisPeriod, type Series } from './series.ts';

interface ColumnsProps {
  title: string;
  periods: string[];
  series: Omit<Series, 'kind'>;
  /** Where each period's column leads. */
  hrefs?: (string | undefined)[];
}

const mostLabels = 6;

/** From a round top down to 0, in at most five steps. */
function gridLines(highest: number): number[] {
  const unit = 10 ** Math.floor(Math.log10(Math.max(highest / 5, 1)));
  const step = unit * ([1, 2, 5].find((factor) => highest <= 5 * factor * unit) ?? 10);
  const steps = Math.max(Math.ceil(highest / step), 1);
  return Array.from({ length: steps + 1 }, (_, index) => (steps - index) * step);
}

/** One figure over time, as a list of links. It is for the first page of the day, which Recharts would make a third heavier. */
export function Columns({ title, periods, series, hrefs }: ColumnsProps) {
  const [pointed, setPointed] = useState<number>();
  const numbers = axisNumbers(useLanguage());
  const heights = series.values.map((value) => Number(value ?? 0));
  const lines = gridLines(Math.max(0, ...heights));
  const labelEvery = Math.ceil(periods.length / mostLabels);
  return (
    <>
      <div className={shared.legend}>
        <SeriesKey kind="bar" index={0}>
          {withUnit(series.label, series.unit)}
        </SeriesKey>
      </div>
      <div className={classes.plot}>
        <div className={classes.grid} aria-hidden>
          {lines.map((value) => (
            <div key={value} data-label={numbers.format(value)} />
          ))}
        </div>
        <ol
          className={classes.columns}
          aria-label={title}
          onPointerLeave={() => setPointed(undefined)}
        >
          {periods.map((period, at) => (
            <li
              key={period}
              data-label={
                (periods.length - 1 - at) % labelEvery === 0 ? axisPeriod(period) : undefined
              }
              data-late={at >= periods.length / 2 || undefined}
            >
              <a
                href={hrefs?.[at]}
                role={hrefs?.[at] ? undefined : 'img'}
                aria-label={`${period} ${formatFigure({ ...series, value: series.values[at] })}`}
                onPointerEnter={() => setPointed(at)}
                onFocus={() => setPointed(at)}
                onBlur={() => setPointed(undefined)}
              >
                <span style={{ height: `${(100 * (heights[at] ?? 0)) / (lines[0] ?? 1)}%` }} />
              </a>
              {pointed === at && (
                <Readout period={period} periods={periods} series={[{ ...series, kind: 'bar' }]} />
              )}
            </li>
          ))}
        </ol>
      </div>
    </>
  );
}
