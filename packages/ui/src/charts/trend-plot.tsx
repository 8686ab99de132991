import { Fragment, useState } from 'react';
import {
  Bar,
  CartesianGrid,
  ComposedChart,
  DefaultZIndexes,
  Line,
  ReferenceDot,
  ReferenceLine,
  Tooltip,
  usePlotArea,
  XAxis,
  YAxis,
  ZIndexLayer,
} from 'recharts';
import { formatFigure } from '../figures/figure.ts';
import { useLanguage } from '../language.ts';
import classes from './charts.module.css';
import { SeriesKey } from './series-key.tsx';
import {
  axisNumbers,
  axisPeriod,
  colourOf,
  type Series,
  ticksUpTo,
  type TrendProps,
} from './series.ts';

/** One period's figures, for a tooltip. */
const ChartTooltip = ({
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

const axis = { tickLine: false, tick: { fill: 'var(--mantine-color-dimmed)' } };

/** The halo separates a line from the bars behind it. */
const halo = {
  filter: 'drop-shadow(0 0 1px var(--evcs-card-bg)) drop-shadow(0 0 1px var(--evcs-card-bg))',
};

/** Covers each period's band with a real link, which a keyboard or a screen reader can reach too. */
function PeriodLinks({
  title,
  periods,
  series,
  hrefs,
  onFocus,
}: TrendProps & { onFocus: (at: number | undefined) => void }) {
  const area = usePlotArea();
  if (!area) return null;
  const width = area.width / periods.length;
  const figuresAt = (at: number) =>
    series.map((one) => formatFigure({ ...one, value: one.values[at] })).join(' ');
  return (
    <ZIndexLayer zIndex={DefaultZIndexes.label}>
      <g role="list" aria-label={title}>
        {periods.map((period, at) => (
          <g key={period} role="listitem">
            <a
              href={hrefs?.[at]}
              role={hrefs?.[at] ? undefined : 'img'}
              aria-label={`${period} ${figuresAt(at)}`}
              onFocus={() => onFocus(at)}
              onBlur={() => onFocus(undefined)}
            >
              <rect {...area} x={area.x + at * width} width={width} fill="transparent" />
            </a>
          </g>
        ))}
      </g>
    </ZIndexLayer>
  );
}

export function TrendPlot(props: TrendProps) {
  const { title, periods, positions, ticks, series, hrefs, reference, marked } = props;
  const [focused, setFocused] = useState<number>();
  const compact = axisNumbers(useLanguage());
  const sideOf = ({ unit }: Series) => (unit === series[0]?.unit ? 'left' : 'right');
  const periodAt = (place: unknown) =>
    positions ? (periods[positions.indexOf(Number(place))] ?? '') : String(place);
  const points = periods.map((period, at) => ({
    place: positions?.[at] ?? period,
    values: series.map(({ values }) => ((values[at] ?? null) === null ? null : Number(values[at]))),
  }));
  const tickPlaces = ticks?.map(({ position }) => position);
  const markedPoint = marked && points[periods.indexOf(marked.period)];
  // Two axes share the grid's lines. One alone has just enough round steps to reach its highest value.
  const highest = Math.max(
    reference?.value ?? 0,
    ...points.flatMap(({ values }) => values.map(Number)),
  );
  const tickCount = series.every((one) => sideOf(one) === 'left') ? ticksUpTo(highest) : 6;
  /** A value between two gaps has no line to show it, so it needs a dot. */
  const isAlone = (at: number, index: number) =>
    [at - 1, at, at + 1].every(
      (near) => ((points[near]?.values[index] ?? null) === null) === (near !== at),
    );

  return (
    <ComposedChart
      responsive
      width="100%"
      height="100%"
      data={points}
      aria-label={hrefs ? undefined : title}
      accessibilityLayer={!hrefs}
      margin={{ top: marked ? 22 : 8, right: ticks ? 18 : 0 }}
      barCategoryGap="24%"
    >
      <CartesianGrid
        vertical={false}
        yAxisId="left"
        stroke="var(--evcs-border)"
        strokeDasharray="3 4"
      />
      <XAxis
        {...axis}
        dataKey="place"
        {...(positions && { type: 'number', domain: ['dataMin', 'dataMax'], ticks: positions })}
        {...(tickPlaces && {
          domain: [Math.min(...tickPlaces), Math.max(...tickPlaces)],
          ticks: tickPlaces,
        })}
        stroke="var(--evcs-border)"
        minTickGap={16}
        tickMargin={6}
        height={26}
        tickFormatter={(place) =>
          ticks?.find(({ position }) => position === place)?.label ?? axisPeriod(periodAt(place))
        }
      />
      {[...new Set(series.map(sideOf))].map((side) => (
        <YAxis
          {...axis}
          key={side}
          yAxisId={side}
          orientation={side}
          axisLine={false}
          width={52}
          allowDecimals={series.some((one) => sideOf(one) === side && (one.places ?? 0) > 2)}
          niceTicks="snap125"
          tickCount={tickCount}
          tickFormatter={(value: number) => compact.format(value)}
        />
      ))}
      <Tooltip
        defaultIndex={focused}
        filterNull={false}
        isAnimationActive={false}
        cursor={{ stroke: 'var(--mantine-color-default-border)' }}
        content={({ active, label }) =>
          active && <ChartTooltip period={periodAt(label)} periods={periods} series={series} />
        }
      />
      {series.map((one, index) => {
        const shared = {
          name: one.label,
          dataKey: `values.${index}`,
          yAxisId: sideOf(one),
          isAnimationActive: false,
        };
        return one.kind === 'bar' ? (
          <Bar
            key={one.label}
            {...shared}
            fill={colourOf(index)}
            radius={[3, 3, 0, 0]}
            maxBarSize={32}
            activeBar={{ fill: 'var(--evcs-accent)' }}
          />
        ) : (
          <Line
            key={one.label}
            {...shared}
            type="monotone"
            style={halo}
            stroke={colourOf(index)}
            strokeWidth={2}
            dot={
              periods.length <= 13
                ? { r: 3, fill: 'var(--evcs-card-bg)' }
                : ({ cx, cy, index: at }) =>
                    isAlone(at, index) && <circle cx={cx} cy={cy} r={2} fill={colourOf(index)} />
            }
          />
        );
      })}
      {reference && (
        <ReferenceLine
          yAxisId="left"
          y={reference.value}
          ifOverflow="extendDomain"
          stroke={axis.tick.fill}
          strokeDasharray="6 4"
          label={{ ...axis.tick, value: reference.label, position: 'insideBottomRight' }}
        />
      )}
      {markedPoint && (
        <ReferenceDot
          yAxisId="left"
          x={markedPoint.place}
          y={markedPoint.values[0] ?? undefined}
          r={4}
          fill={colourOf(0)}
          stroke="var(--evcs-card-bg)"
          label={{ value: marked.label, position: 'top', fill: 'var(--mantine-color-text)' }}
        />
      )}
      {hrefs && <PeriodLinks {...props} onFocus={setFocused} />}
    </ComposedChart>
  );
}
