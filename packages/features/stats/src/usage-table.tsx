import { labels } from '@evcs/contract/labels';
import { type PeriodFigures, type StatsGrouping, statsLabels } from '@evcs/contract/stats';
import { periodDays, periodKey } from '@evcs/domain/time';
import {
  Card,
  formatNumber,
  formatPercent,
  LocalTable,
  PageLink,
  type Query,
  shareOf,
  usageFigures,
  useText,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Anchor, SegmentedControl } from '@mantine/core';
import { Change } from './change.tsx';
import { formatPeriod } from './periods.ts';
import { groupings, groupQuery, orUnknown, questionOf, type Stats } from './stats.ts';

type Row = PeriodFigures & { period?: string; key?: string; name?: string };
export type View = 'items' | 'groups' | 'trend';

/** Hours still to come would fill the top of the table with dashes. */
const hasBegun = ({ period }: Row) =>
  !period?.includes('T') || period <= periodKey('hour', new Date());

/** Flattens a row, because a table sorts only by top-level fields. */
const flatten = (row: Row) => ({
  ...orUnknown(row),
  onPreviousEnergy: row.onPrevious.energyKwh,
  onYearBeforeEnergy: row.onYearBefore.energyKwh,
});

/** The part of a row's period that lies inside the range. */
function daysOf({ period }: Row, { from = '', to = '' }: Query): Query {
  if (!period) return {};
  const days = periodDays(period.slice(0, 10));
  return { from: days.from > from ? days.from : from, to: days.to < to ? days.to : to };
}

/** The order list's query for one row. */
function rowQuery(row: Row, by: StatsGrouping, query: Query): Query | undefined {
  const { period, key } = row;
  const group = key === undefined ? {} : groupQuery(by, key);
  const hour: Query = period?.includes('T') ? { hour: period } : {};
  return group && questionOf({ ...query, ...group, ...daysOf(row, query), ...hour });
}

interface UsageTableProps {
  stats: Stats | undefined;
  by: StatsGrouping;
  periodLabel: string;
  /** The filters in force, with the range. */
  query: Query;
  view: View;
  onView: (view: View) => void;
  /** The link that a group opens, if it has one. */
  hrefOf: (key: string, range: Query) => string | undefined;
}

export function UsageTable({
  stats,
  by,
  periodLabel,
  query,
  view,
  onView,
  hrefOf,
}: UsageTableProps) {
  const { t } = useLingui();
  const text = useText();
  const figures = usageFigures(undefined);
  const groupLabel = text(groupings[by].label);
  const views: { value: View; label: string }[] = [
    { value: 'items', label: `${periodLabel} × ${groupLabel}` },
    { value: 'groups', label: groupLabel },
    { value: 'trend', label: periodLabel },
  ];
  const rows: Row[] | undefined = stats?.[view];
  const newestFirst = rows
    ?.filter(hasBegun)
    .map(flatten)
    .toSorted(
      (a, b) =>
        (b.period ?? '').localeCompare(a.period ?? '') || Number(b.energyKwh) - Number(a.energyKwh),
    );
  const totals = stats && flatten(stats.totals);
  const right = { align: 'right' } as const;

  /** A group's share is measured against the total of its own period. */
  const wholeOf = ({ period, key }: Row) =>
    period && key ? stats?.trend.find((point) => point.period === period) : totals;

  function nameOf(row: Row) {
    const { key, name, period } = row;
    // Only the order list can be narrowed to an hour.
    const href = key && !period?.includes('T') && hrefOf(key, daysOf(row, query));
    if (href)
      return (
        <Anchor href={href} inherit>
          {name}
        </Anchor>
      );
    return name ?? (view === 'groups' ? t`Total` : '');
  }

  function ordersOf(row: Row) {
    const orders = rowQuery(row, by, query);
    const count = formatNumber(row.orders);
    return orders && row.orders !== null ? (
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
          onChange={onView}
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
            : [
                column.custom('period', periodLabel, ({ period }) =>
                  period ? formatPeriod(period) : t`Total`,
                ),
              ]),
          ...(view === 'trend' ? [] : [column.custom('name', groupLabel, nameOf)]),
          column.custom('orders', figures.orders.label, ordersOf, right),
          column.energy('energyKwh', figures.energyKwh.label),
          column.custom(
            'share',
            t`Share of energy`,
            (row) => formatPercent(shareOf(row.energyKwh, wholeOf(row)?.energyKwh)),
            right,
          ),
          column.custom(
            'onPreviousEnergy',
            t`Energy vs previous`,
            (row) => <Change value={row.onPrevious.energyKwh} base={row.onPrevious.base} />,
            right,
          ),
          column.custom(
            'onYearBeforeEnergy',
            t`Energy year on year`,
            (row) => <Change value={row.onYearBefore.energyKwh} base={row.onYearBefore.base} />,
            right,
          ),
          ...(
            [
              ['timeUtilisation', text(statsLabels.timeUtilisation)],
              ['powerUtilisation', text(statsLabels.powerUtilisation)],
              ['countedShare', text(statsLabels.shareCounted)],
            ] as const
          ).map(([key, label]) =>
            column.custom(key, label, (row) => formatPercent(row[key]), right),
          ),
          column.number('stations', labels.stations),
          column.number('piles', labels.piles),
          column.number('connectors', labels.connectors),
          column.number('ratedKw', labels.ratedPowerSum, { unit: 'kW' }),
          column.number('chargingHours', figures.chargingHours.label, figures.chargingHours),
          column.money('electricityFee', figures.electricityFee.label),
          column.money('serviceFee', figures.serviceFee.label),
          column.money('totalAmount', figures.totalAmount.label),
          column.money('refundAmount', statsLabels.refunds),
          ...(totals?.ordersWithoutAmount
            ? [column.number('ordersWithoutAmount', statsLabels.ordersWithNoAmount)]
            : []),
        ]}
      />
    </Card>
  );
}
