import type { PeriodUsage } from '@evcs/contract/usage';
import { periodDays } from '@evcs/domain/time';
import { Card, EmptyState, LoadingState, TrendChart, usageFigures } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { SegmentedControl } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { formatPeriod } from './periods.ts';

const measures = ['energyKwh', 'totalAmount', 'chargingHours'] as const;

interface UsageTrendProps {
  trend: (PeriodUsage & { period: string })[] | undefined;
  note?: ReactNode;
  /** On a home page the trend is one measure at a time, and a period leads to its orders. */
  hrefOf?: (days: { from: string; to: string }) => string | undefined;
}

/** One measure as bars, with the number of orders as a line. */
export function UsageTrend({ trend, note, hrefOf }: UsageTrendProps) {
  const { t } = useLingui();
  const offered = hrefOf ? ([...measures, 'orders'] as const) : measures;
  const [measure, setMeasure] = useState<(typeof offered)[number]>('energyKwh');
  const figures = usageFigures(undefined);
  const title = t`Charging trend`;
  const options = offered.map((value) => ({ value, label: figures[value].label }));
  const points = trend ?? [];
  const periods = points.map(({ period }) => formatPeriod(period));
  const bars = {
    ...figures[measure],
    kind: 'bar',
    values: points.map((point) => point[measure]),
  } as const;
  const line = {
    ...figures.orders,
    kind: 'line',
    values: points.map(({ orders }) => orders),
  } as const;
  const chart = (
    <TrendChart
      title={title}
      periods={periods}
      series={hrefOf ? [bars] : [bars, line]}
      hrefs={
        hrefOf &&
        points.map((point) =>
          point.orders === null || measure === 'chargingHours'
            ? undefined
            : hrefOf(periodDays(point.period)),
        )
      }
    />
  );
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
      {!trend && <LoadingState />}
      {trend &&
        (points.some(({ orders }) => orders !== null) ? (
          chart
        ) : (
          <EmptyState title={t`No energy is known for this range`} />
        ))}
    </Card>
  );
}
