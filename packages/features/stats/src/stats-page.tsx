import { equipmentType, siteKind, stationType } from '@evcs/domain/enums';
import type { Period } from '@evcs/domain/time';
import {
  Card,
  CardSplit,
  CardStack,
  changeQuery,
  EmptyState,
  filter,
  FilterBar,
  FilterFailure,
  type QueryChange,
  usePage,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { periodLabels } from './periods.ts';
import { type Grouping, groupQuery, orderQuery } from './stats.ts';
import { UsageFigures } from './usage-figures.tsx';
import { UsageRanking } from './usage-ranking.tsx';
import { UsageTable } from './usage-table.tsx';
import { UsageTrend } from './usage-trend.tsx';
import { useStats } from './use-stats.ts';

/** Every statistics screen is this page, with its own grouping and period. */
export function StatsPage({ by, period }: { by: Grouping; period: Period }) {
  const { t } = useLingui();
  const page = usePage();
  const { query, grouping, result, yearBefore } = useStats(by, period);
  const stats = result.isStale ? undefined : result.data;
  const change = (values: QueryChange) => page.setQuery(changeQuery(page.query, values));
  const reset = Object.keys(page.query).length > 0 ? () => page.setQuery({}) : undefined;
  const filters = [
    filter.dayRange(t`Date range`),
    ...filter.where(),
    filter.enumeration('stationType', t`Station type`, stationType),
    filter.enumeration('siteKind', t`Site kind`, siteKind),
    filter.enumeration('equipmentType', t`DC or AC`, equipmentType),
  ];

  function ordersHref(group: object | undefined) {
    const orders = group && orderQuery({ ...query, ...group });
    return orders && page.linkTo('orderList', orders);
  }

  function content() {
    if (result.failed) {
      return (
        <Card>
          <FilterFailure result={result} filters={filters} query={page.query} onChange={change} />
        </Card>
      );
    }
    if (stats?.totals.orders === 0) {
      return (
        <Card>
          <EmptyState
            title={t`No booked orders in this range`}
            description={t`Choose other dates or filters. An order counts once its bill is booked, from a feed or a file.`}
          />
        </Card>
      );
    }
    return (
      <>
        <UsageFigures
          stats={stats}
          earlier={yearBefore}
          changeLabel={t`Year on year`}
          ordersHref={ordersHref({})}
        />
        <CardSplit>
          <UsageTrend stats={stats} />
          <UsageRanking
            stats={stats}
            by={grouping}
            hrefOf={(key) => ordersHref(groupQuery(grouping, key))}
          />
        </CardSplit>
        <UsageTable
          stats={stats}
          by={grouping}
          periodLabel={t(periodLabels[period])}
          query={query}
        />
      </>
    );
  }

  return (
    <CardStack>
      <Card flush>
        <FilterBar filters={filters} query={query} onChange={change} onReset={reset} />
      </Card>
      {content()}
    </CardStack>
  );
}
