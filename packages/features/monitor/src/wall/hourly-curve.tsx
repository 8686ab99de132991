import { formatDateTime } from '@evcs/domain/time';
import { useLingui } from '@lingui/react/macro';
import { useId } from 'react';
import { Area, CartesianGrid, ComposedChart, Line, XAxis, YAxis } from 'recharts';
import { useClock } from './use-clock.ts';
import classes from './wall.module.css';

const axis = { axisLine: false, tickLine: false, tick: { fill: 'var(--dim)', fontSize: 16 } };
const still = { isAnimationActive: false, activeDot: false };

export function HourlyCurve({ today, yesterday }: Record<'today' | 'yesterday', number[]>) {
  const { t, i18n } = useLingui();
  const fade = useId();
  const now = useClock((time) => Number(formatDateTime(time).slice(11, 13)));
  // The unfinished hour is only a dot, because a line down to it would look like a collapse.
  const points = Array.from({ length: 24 }, (_, hour) => ({
    hour,
    yesterday: yesterday[hour],
    past: hour < now ? today[hour] : undefined,
    running: hour === now ? today[hour] : undefined,
  }));

  // The width and height only set the view box, so that the lines and text grow with the wall.
  return (
    <div className={classes.curve} role="img" aria-label={t`Energy by hour`}>
      <ComposedChart
        width={460}
        height={244}
        style={{ position: 'absolute', width: '100%', height: '100%' }}
        margin={{ top: 14, right: 12 }}
        data={points}
        accessibilityLayer={false}
      >
        <linearGradient id={fade} x2="0" y2="1">
          <stop stopColor="currentColor" stopOpacity={0.45} />
          <stop offset={1} stopColor="currentColor" stopOpacity={0} />
        </linearGradient>
        <CartesianGrid vertical={false} stroke="var(--line)" />
        <XAxis
          {...axis}
          dataKey="hour"
          interval={3}
          tickMargin={6}
          tickFormatter={(hour) => `${hour}:00`}
        />
        <YAxis
          {...axis}
          interval={0}
          allowDecimals={false}
          niceTicks="snap125"
          tickFormatter={(kwh) =>
            i18n.number(kwh, { notation: 'compact', maximumFractionDigits: 2 })
          }
        />
        <Line
          {...still}
          dataKey="yesterday"
          dot={false}
          stroke="#7d93b8"
          strokeDasharray="5 5"
          strokeWidth={2}
        />
        <Area
          {...still}
          dataKey="past"
          fill={`url(#${fade})`}
          fillOpacity={1}
          stroke="currentColor"
          strokeWidth={3}
          strokeLinejoin="round"
        />
        <Line {...still} dataKey="running" dot={{ r: 5 }} stroke="currentColor" strokeWidth={3} />
      </ComposedChart>
    </div>
  );
}
