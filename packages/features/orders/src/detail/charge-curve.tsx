import type { OrderDetail } from '@evcs/contract/orders';
import { Card, EmptyState, formatTime, TrendChart } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';

export function ChargeCurve({ samples }: Pick<OrderDetail, 'samples'>) {
  const { t } = useLingui();
  const title = t`Charging curve`;
  const spansDays = samples[0]?.at.slice(0, 10) !== samples.at(-1)?.at.slice(0, 10);
  const series = [
    { label: t`Power`, unit: 'kW', places: 1, values: samples.map(({ powerKw }) => powerKw) },
    { label: 'SOC', unit: '%', values: samples.map(({ soc }) => soc) },
  ];
  return (
    <Card title={title}>
      {samples.length < 2 ? (
        <EmptyState
          title={t`No curve`}
          description={t`The curve is drawn from the operator's progress reports, and is kept for 90 days.`}
        />
      ) : (
        <TrendChart
          title={title}
          periods={samples.map(({ at }) => formatTime(at).slice(spansDays ? 5 : 11, 16))}
          positions={samples.map(({ at }) => Date.parse(at))}
          series={series
            .filter(({ values }) => values.some((value) => value !== null))
            .map((one) => ({ ...one, kind: 'line' }))}
        />
      )}
    </Card>
  );
}
