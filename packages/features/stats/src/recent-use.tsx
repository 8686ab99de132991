import { queryFor } from '@evcs/api-client';
import { getStats } from '@evcs/contract/stats';
import { addDays } from '@evcs/domain/time';
import {
  Card,
  CardSplit,
  EmptyState,
  PageLink,
  QueryFailure,
  SectionTitle,
  useCities,
  usePage,
  useToday,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { SegmentedControl } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { type Grouping, groupings, groupQuery } from './stats.ts';
import { UsageFigures } from './usage-figures.tsx';
import { UsageRanking } from './usage-ranking.tsx';
import { UsageTrend } from './usage-trend.tsx';

const thirtyDaysBefore = (day: string) => ({ from: addDays(day, -30), to: addDays(day, -1) });

/** The last 30 whole days: today, still running, would drag the trend and the change down. */
export function RecentUse() {
  const { t } = useLingui();
  const { linkTo } = usePage();
  const [chosen, setChosen] = useState<Grouping>();
  const widest = useCities()?.length === 1 ? 'county' : 'city';
  const by = chosen ?? widest;
  const range = thirtyDaysBefore(useToday());
  const {
    data: stats,
    error,
    refetch,
    isPlaceholderData,
  } = useQuery({
    ...queryFor(getStats, { ...range, by, period: 'day' }),
    placeholderData: keepPreviousData,
  });
  const earlier = useQuery(
    queryFor(getStats, { ...thirtyDaysBefore(range.from), period: 'day' }),
  ).data;
  const options = ([widest, 'operator'] as const).map((value) => ({
    value,
    label: t(groupings[value].label),
  }));

  function ordersHref(key: string) {
    const group = groupQuery(by, key);
    return group && linkTo('orderList', { ...range, ...group });
  }

  function content() {
    if (error)
      return (
        <Card>
          <QueryFailure error={error} onRetry={() => void refetch()} />
        </Card>
      );
    if (stats?.totals.orders === 0) {
      return (
        <Card>
          <EmptyState
            title={t`No booked orders in the last 30 days`}
            description={t`Figures appear the day after bills arrive, from an operator's feed or an imported file.`}
            action={linkTo('orderList') && <PageLink to="orderList">{t`See all orders`}</PageLink>}
          />
        </Card>
      );
    }
    return (
      <>
        <UsageFigures
          stats={stats}
          earlier={earlier}
          changeLabel={t`vs previous`}
          ordersHref={linkTo('orderList', range)}
        />
        <CardSplit>
          <UsageTrend stats={stats} />
          <UsageRanking
            stats={isPlaceholderData ? undefined : stats}
            by={by}
            hrefOf={ordersHref}
            actions={
              <SegmentedControl
                size="xs"
                aria-label={t`Rank by`}
                data={options}
                value={by}
                onChange={setChosen}
              />
            }
          />
        </CardSplit>
      </>
    );
  }

  return (
    <>
      <SectionTitle note={`${range.from} – ${range.to}`}>{t`Last 30 days`}</SectionTitle>
      {content()}
    </>
  );
}
