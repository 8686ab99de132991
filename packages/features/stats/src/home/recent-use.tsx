import { queryFor } from '@evcs/api-client';
import { getAvailability } from '@evcs/contract/availability';
import { getAnalysis } from '@evcs/contract/stats';
import {
  Card,
  CardSplit,
  EmptyState,
  type Figure,
  KeyFigures,
  PageLink,
  QueryFailure,
  SectionTitle,
  usePage,
  useToday,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { availabilityFigure, keyFigures } from '../key-figures.ts';
import { thirtyDaysBefore } from '../periods.ts';
import { UsageTrend } from '../usage-trend.tsx';
import { useOnlineRate } from '../use-online-rate.ts';
import { ComparisonNotes } from '../comparison-notes.tsx';
import { stationQuery } from '../stats.ts';

interface RecentUseProps {
  /** Picks the figures of use that this audience watches. */
  choose: (figures: ReturnType<typeof keyFigures>) => Figure[];
  ranking: (range: { from: string; to: string }, energyKwh: string | null | undefined) => ReactNode;
}

/** The last 30 days: use, what stands and works, the trend and a ranking. */
export function RecentUse({ choose, ranking }: RecentUseProps) {
  const { t } = useLingui();
  const { linkTo } = usePage();
  const range = thirtyDaysBefore(useToday());
  const { data, error, refetch } = useQuery(queryFor(getAnalysis, { ...range, period: 'day' }));
  const availability = useQuery(queryFor(getAvailability, range)).data;
  const online = useOnlineRate({});
  const figures = keyFigures(data?.totals, {
    orders: linkTo('orderList', range),
    stations: linkTo('stationList', stationQuery(range)),
  });
  if (error) {
    return (
      <Card>
        <QueryFailure error={error} onRetry={() => void refetch()} />
      </Card>
    );
  }
  return (
    <>
      <SectionTitle note={`${range.from} – ${range.to}`}>{t`Last 30 days`}</SectionTitle>
      <KeyFigures loading={!data} figures={choose(figures)} />
      <KeyFigures
        loading={!data}
        figures={[
          ...figures.built,
          online,
          availabilityFigure(availability?.totals, linkTo('availability', range)),
        ]}
      />
      {data?.totals.orders !== 0 && <ComparisonNotes of={data} />}
      {data?.totals.orders === 0 ? (
        <Card>
          <EmptyState
            title={t`No booked orders in the last 30 days`}
            description={t`Figures appear the day after bills arrive, from an operator's feed or an imported file.`}
            action={linkTo('orderList') && <PageLink to="orderList">{t`See all orders`}</PageLink>}
          />
        </Card>
      ) : (
        <CardSplit>
          <UsageTrend trend={data?.trend} hrefOf={(days) => linkTo('orderList', days)} />
          {ranking(range, data?.totals.energyKwh)}
        </CardSplit>
      )}
    </>
  );
}
