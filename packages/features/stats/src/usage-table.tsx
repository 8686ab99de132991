import type { Usage } from '@evcs/contract/usage';
import { periodDays } from '@evcs/domain/time';
import {
  Card,
  formatNumber,
  formatPercent,
  LocalTable,
  PageLink,
  type Query,
  shareOf,
  usageFigures,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { SegmentedControl } from '@mantine/core';
import { useState } from 'react';
import { type Grouping, groupings, groupQuery, orderQuery, type Stats } from './stats.ts';

type Row = Usage & { period?: string; key?: string; name?: string };
type View = 'items' | 'groups' | 'trend';

/** The orders of one row: its group, and the part of its period inside the range. */
function rowQuery({ period, key }: Row, by: Grouping, query: Query): Query | undefined {
  const group = key === undefined ? {} : groupQuery(by, key);
  if (!group || period?.includes('T')) return undefined;
  const days = period ? periodDays(period) : undefined;
  const { from = '', to = '' } = query;
  const range = days && {
    from: days.from > from ? days.from : from,
    to: days.to < to ? days.to : to,
  };
  return orderQuery({ ...query, ...group, ...range });
}

interface UsageTableProps {
  stats: Stats | undefined;
  by: Grouping;
  periodLabel: string;
  /** The filters in force, with the range. */
  query: Query;
}

export function UsageTable({ stats, by, periodLabel, query }: UsageTableProps) {
  const { t } = useLingui();
  const [view, setView] = useState<View>('items');
  const figures = usageFigures(undefined);
  const groupLabel = t(groupings[by].label);
  const views: { value: View; label: string }[] = [
    { value: 'items', label: `${periodLabel} × ${groupLabel}` },
    { value: 'groups', label: groupLabel },
    { value: 'trend', label: periodLabel },
  ];
  const rows: Row[] | undefined = stats?.[view];
  const newestFirst = rows?.toSorted(
    (a, b) =>
      (b.period ?? '').localeCompare(a.period ?? '') || Number(b.energyKwh) - Number(a.energyKwh),
  );
  const totals: Row | undefined = stats?.totals;

  function ordersOf(row: Row) {
    const orders = rowQuery(row, by, query);
    const count = formatNumber(row.orders);
    return orders ? (
      <PageLink to="orderList" query={orders}>
        {count}
      </PageLink>
    ) : (
      count
    );
  }

  return (
    <Card
      flush
      title={t`Breakdown`}
      actions={
        <SegmentedControl
          size="xs"
          aria-label={t`Rows`}
          data={views}
          value={view}
          onChange={setView}
        />
      }
    >
      <LocalTable
        key={view}
        title={t`Breakdown`}
        rows={newestFirst}
        totals={totals}
        rowKey={({ period, key }) => `${period} ${key}`}
        columns={(column) => [
          ...(view === 'groups'
            ? []
            : [column.custom('period', periodLabel, ({ period }) => period ?? t`Total`)]),
          ...(view === 'trend'
            ? []
            : [
                column.custom(
                  'name',
                  groupLabel,
                  ({ name }) => name ?? (view === 'groups' ? t`Total` : ''),
                ),
              ]),
          column.custom('orders', figures.orders.label, ordersOf, { align: 'right' }),
          column.energy('energyKwh', figures.energyKwh.label),
          column.custom(
            'share',
            t`Share of energy`,
            (row) => formatPercent(shareOf(row.energyKwh, totals?.energyKwh)),
            { align: 'right' },
          ),
          column.number('chargingHours', figures.chargingHours.label, figures.chargingHours),
          column.money('electricityFee', figures.electricityFee.label),
          column.money('serviceFee', figures.serviceFee.label),
          column.money('totalAmount', figures.totalAmount.label),
          column.money('refundAmount', t`Refunded`),
          ...(totals?.ordersWithoutAmount
            ? [column.number('ordersWithoutAmount', t`Orders with no amount`)]
            : []),
        ]}
      />
    </Card>
  );
}
