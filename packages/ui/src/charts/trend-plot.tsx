import { Bar, CartesianGrid, ComposedChart, Line, Tooltip, XAxis, YAxis } from 'recharts';
import { useLanguage } from '../language.ts';
import { Readout } from './readout.tsx';
import { axisNumbers, axisPeriod, colourOf, type Series, type TrendProps } from './series.ts';

const axis = { tickLine: false, tick: { fill: 'var(--mantine-color-dimmed)' } };

/** Sets a line off from the bars behind it. */
const halo = {
  filter: 'drop-shadow(0 0 1px var(--evcs-card-bg)) drop-shadow(0 0 1px var(--evcs-card-bg))',
};

export function TrendPlot({ title, periods, positions, series }: TrendProps) {
  const compact = axisNumbers(useLanguage());
  const sideOf = ({ unit }: Series) => (unit === series[0]?.unit ? 'left' : 'right');
  const periodAt = (place: unknown) =>
    positions ? (periods[positions.indexOf(Number(place))] ?? '') : String(place);
  const points = periods.map((period, at) => ({
    place: positions?.[at] ?? period,
    values: series.map(({ values }) => ((values[at] ?? null) === null ? null : Number(values[at]))),
  }));

  return (
    <ComposedChart
      responsive
      width="100%"
      height="100%"
      data={points}
      aria-label={title}
      margin={{ top: 8 }}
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
        stroke="var(--evcs-border)"
        minTickGap={16}
        tickMargin={6}
        height={26}
        tickFormatter={(place) => axisPeriod(periodAt(place))}
      />
      {[...new Set(series.map(sideOf))].map((side) => (
        <YAxis
          {...axis}
          key={side}
          yAxisId={side}
          orientation={side}
          axisLine={false}
          width={52}
          allowDecimals={false}
          niceTicks="snap125"
          tickCount={6}
          tickFormatter={(value: number) => compact.format(value)}
        />
      ))}
      <Tooltip
        isAnimationActive={false}
        cursor={{ stroke: 'var(--mantine-color-default-border)' }}
        content={({ active, label }) =>
          active && <Readout period={periodAt(label)} periods={periods} series={series} />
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
            dot={periods.length <= 13 && { r: 3, fill: 'var(--evcs-card-bg)' }}
          />
        );
      })}
    </ComposedChart>
  );
}
