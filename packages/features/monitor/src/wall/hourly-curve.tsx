import { formatDateTime } from '@evcs/domain/time';
import { useLingui } from '@lingui/react/macro';
import { useId } from 'react';
import { useClock } from './use-clock.ts';
import classes from './wall.module.css';

const plot = { left: 58, right: 448, top: 14, bottom: 214 };

/** The least of 1, 2, 2.5, 5, 10 and so on that spans the value in four steps. */
function stepFor(most: number): number {
  const power = 10 ** Math.floor(Math.log10(most / 4));
  return power * ([1, 2, 2.5, 5].find((times) => times * power * 4 >= most) ?? 10);
}

/** Drawn in a view box, so that its lines and text grow with the wall. */
export function HourlyCurve({ today, yesterday }: Record<'today' | 'yesterday', number[]>) {
  const { t, i18n } = useLingui();
  const fade = useId();
  const hour = useClock((now) => Number(formatDateTime(now).slice(11, 13)));
  const step = stepFor(Math.max(4, ...today, ...yesterday));
  const x = (at: number) => plot.left + ((plot.right - plot.left) * at) / 23;
  const y = (kwh: number) => plot.bottom - ((plot.bottom - plot.top) * kwh) / (4 * step);
  const line = (values: number[]) => values.map((kwh, at) => `${x(at)},${y(kwh)}`).join(' ');
  // The running hour is only a dot, as a line down to it would look like a collapse.
  const past = today.slice(0, hour);
  const running = today[hour];

  return (
    <svg className={classes.curve} viewBox="0 0 460 244" role="img" aria-label={t`Energy by hour`}>
      <linearGradient id={fade} x2="0" y2="1">
        <stop stopColor="currentColor" stopOpacity={0.45} />
        <stop offset={1} stopColor="currentColor" stopOpacity={0} />
      </linearGradient>
      {[0, 1, 2, 3, 4].map((steps) => (
        <g key={steps} transform={`translate(0 ${y(steps * step)})`}>
          <line x1={plot.left} x2={plot.right} />
          <text x={plot.left - 8} y={5} textAnchor="end">
            {i18n.number(steps * step, { notation: 'compact', maximumFractionDigits: 2 })}
          </text>
        </g>
      ))}
      {[0, 4, 8, 12, 16, 20].map((at) => (
        <text key={at} x={x(at)} y={238} textAnchor="middle">{`${at}:00`}</text>
      ))}
      <polyline className={classes.yesterday} points={line(yesterday)} />
      {past.length > 0 && (
        <polygon
          fill={`url(#${fade})`}
          points={`${x(0)},${y(0)} ${line(past)} ${x(past.length - 1)},${y(0)}`}
        />
      )}
      <polyline points={line(past)} />
      {running !== undefined && <circle cx={x(hour)} cy={y(running)} r={5} />}
    </svg>
  );
}
