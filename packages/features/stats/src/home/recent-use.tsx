import { queryFor } from '@evcs/api-client';
import type { Overview } from '@evcs/contract/overview';
import { getStats } from '@evcs/contract/stats';
import {
  Card,
  CardSplit,
  EmptyState,
  FigureStrip,
  formatNumber,
  formatPercent,
  KeyFigures,
  PageLink,
  type Query,
  usePage,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { availabilityFigure, keyFigures } from '../key-figures.ts';
import { stationQuery } from '../stats.ts';
import { UsageTrend } from '../usage-trend.tsx';

interface Recent {
  overview: Overview | undefined;
  where: Query;
}

function useFigures({ overview, where }: Recent) {
  const { linkTo } = usePage();
  const question = overview ? { ...where, from: overview.from, to: overview.to } : where;
  const figures = keyFigures(overview?.totals, {
    orders: linkTo('orderList', question),
    stations: linkTo('stationList', stationQuery(question)),
  });
  const ranked = (sort: string) => linkTo('ranking', { ...question, sort });
  return {
    ...figures,
    ranked,
    availability: availabilityFigure(overview?.totals, linkTo('availability', question)),
  };
}

/** The four figures of the last 30 days that a reader quotes. */
export function Headlines(recent: Recent) {
  const { overview } = recent;
  const { energy, availability, total, built } = useFigures(recent);
  const trendOf = (
    name: 'energyKwh' | 'totalAmount' | 'availability',
    show: (value: string | number | null) => string,
  ) =>
    overview?.days.map((day) => ({
      value: day[name] === null ? null : Number(day[name]),
      label: `${day.day}  ${show(day[name])}`,
    }));
  return (
    <KeyFigures
      loading={!overview}
      figures={[
        { ...energy, trend: trendOf('energyKwh', formatNumber) },
        {
          ...availability,
          trend: trendOf('availability', (value) =>
            formatPercent(value === null ? null : Number(value)),
          ),
        },
        { ...total, trend: trendOf('totalAmount', formatNumber) },
        ...built.slice(1, 2),
      ]}
    />
  );
}

/** The rest of those days' figures, in one line. */
export function LesserFigures(recent: Recent) {
  const { orders, serviceFee, built, timeUtilisation, powerUtilisation, ranked } =
    useFigures(recent);
  const ratios = [
    { ...timeUtilisation, href: ranked('-timeUtilisation') },
    { ...powerUtilisation, href: ranked('-powerUtilisation') },
  ];
  if (!recent.overview) return null;
  return (
    <Card flush>
      <FigureStrip
        figures={[
          orders,
          serviceFee,
          ...built.toSpliced(1, 1),
          ...ratios.map(({ note: _note, ...figure }) => figure),
        ]}
      />
    </Card>
  );
}

/** Those days one by one, beside a ranking. */
export function RecentTrend({
  overview,
  where,
  children,
}: {
  overview: Overview;
  where: Query;
  children: ReactNode;
}) {
  const { t } = useLingui();
  const { linkTo } = usePage();
  const { data } = useQuery(
    queryFor(getStats, { ...where, from: overview.from, to: overview.to, period: 'day' }),
  );
  if (overview.totals.orders === 0) {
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
    <CardSplit>
      <UsageTrend
        trend={data?.trend}
        hrefOf={(days) => linkTo('orderList', { ...where, ...days })}
      />
      {children}
    </CardSplit>
  );
}
