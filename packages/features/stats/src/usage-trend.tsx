import type { PeriodUsage } from '@evcs/contract/usage';
import { Card, LoadingState, TrendChart, usageFigures } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { SegmentedControl } from '@mantine/core';
import { type ReactNode, useState } from 'react';

const measures = ['energyKwh', 'totalAmount', 'chargingHours'] as const;

/** One measure as bars, with the number of orders as a line. */
export function UsageTrend({
  trend,
  note,
}: {
  trend: (PeriodUsage & { period: string })[] | undefined;
  note?: ReactNode;
}) {
  const { t } = useLingui();
  const [measure, setMeasure] = useState<(typeof measures)[number]>('energyKwh');
  const figures = usageFigures(undefined);
  const title = t`Charging trend`;
  const options = measures.map((value) => ({ value, label: figures[value].label }));
  return (
    <Card
      title={title}
      note={note}
      actions={
        <SegmentedControl
          size="xs"
          aria-label={t`Measure`}
          data={options}
          value={measure}
          onChange={setMeasure}
        />
      }
    >
      {trend ? (
        <TrendChart
          title={title}
          periods={trend.map(({ period }) => period)}
          series={[
            {
              ...figures[measure],
              kind: 'bar',
              values: trend.map((point) => point[measure]),
            },
            { ...figures.orders, kind: 'line', values: trend.map(({ orders }) => orders) },
          ]}
        />
      ) : (
        <LoadingState />
      )}
    </Card>
  );
}
