import { day } from '@evcs/contract/fields';
import { labels } from '@evcs/contract/labels';
import { getAnalysis, getStats } from '@evcs/contract/stats';
import { equipmentType, siteKind, stationType } from '@evcs/domain/enums';
import type { Period } from '@evcs/domain/time';
import {
  Card,
  CardSplit,
  CardStack,
  changeQuery,
  ExportButton,
  filter,
  FilterBar,
  FilterFailure,
  KeyFigures,
  Notice,
  type Query,
  type QueryChange,
  useCheckedQuery,
  usePage,
  useToday,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { useState } from 'react';
import { Formulas } from './formulas.tsx';
import { keyFigures } from './key-figures.ts';
import { defaultStart, periodLabels } from './periods.ts';
import { groupQuery, orderQuery, whereOf } from './stats.ts';
import { UsageRanking } from './usage-ranking.tsx';
import { UsageTable, type View } from './usage-table.tsx';
import { UsageTrend } from './usage-trend.tsx';

const titled = { year: 'Year', month: 'Month', week: 'Week', day: 'Day', hour: 'Hour' } as const;

/** Every statistics screen is this page, with its own grouping and period. */
export function StatsPage({ by, period }: { by: 'city' | 'operator'; period: Period }) {
  const { t } = useLingui();
  const page = usePage();
  const [view, setView] = useState<View>('items');
  const chosen = changeQuery(page.query, {});
  const today = useToday();
  const lastDay = day.safeParse(chosen.to).data ?? today;
  const query: Query = { from: defaultStart[period](lastDay), to: today, ...chosen };
  // When a city is chosen, the page groups by its counties.
  const grouping = by === 'city' && (chosen.cityCode || chosen.countyCode) ? 'county' : by;
  const result = useCheckedQuery(getAnalysis, { ...query, by: grouping, period });
  const stats = result.isStale ? undefined : result.data;

  const change = (values: QueryChange) => page.setQuery(changeQuery(page.query, values));
  const reset = Object.keys(page.query).length > 0 ? () => page.setQuery({}) : undefined;
  const filters = [
    filter.dayRange(t`Date range`),
    ...filter.where(),
    filter.enumeration('stationType', labels.stationType, stationType),
    filter.enumeration('siteKind', labels.siteKind, siteKind),
    filter.enumeration('equipmentType', labels.dcOrAc, equipmentType),
  ];

  function ordersHref(group: Query | undefined) {
    return group && page.linkTo('orderList', orderQuery({ ...query, ...group }));
  }
  function countiesHref(key: string) {
    const city = grouping === 'city' ? groupQuery('city', key) : undefined;
    return city && page.linkTo(`city${titled[period]}Stats`, { ...chosen, ...city });
  }
  const stations = changeQuery(whereOf(query), {
    type: query.stationType,
    siteKind: query.siteKind,
    to: query.to,
  });
  const figures = keyFigures(stats?.totals, {
    orders: ordersHref({}),
    stations: query.equipmentType ? undefined : page.linkTo('stationList', stations),
  });
  const use = [
    figures.energy,
    figures.orders,
    figures.total,
    figures.hours,
    figures.timeUtilisation,
  ];
  const built = [...figures.built, figures.powerUtilisation];

  return (
    <CardStack>
      <Card flush>
        <FilterBar filters={filters} query={query} onChange={change} onReset={reset}>
          <Formulas figures={[...use, ...built]} />
          <ExportButton path={getStats.path} input={stats && { ...result.input, rows: view }} />
        </FilterBar>
      </Card>
      {result.failed ? (
        <Card>
          <FilterFailure result={result} filters={filters} query={page.query} onChange={change} />
        </Card>
      ) : (
        <>
          {stats?.totals.orders === 0 && (
            <Notice tone="info">{t`No booked orders in this range. An order counts once its bill is booked, from a feed or a file.`}</Notice>
          )}
          <KeyFigures loading={!stats} figures={use} />
          <KeyFigures loading={!stats} figures={built} />
          <CardSplit>
            <UsageTrend trend={stats?.trend} />
            <UsageRanking
              groups={stats?.groups}
              by={grouping}
              hrefOf={(key) => countiesHref(key) ?? ordersHref(groupQuery(grouping, key))}
            />
          </CardSplit>
          <UsageTable
            stats={stats}
            by={grouping}
            periodLabel={t(periodLabels[period])}
            query={query}
            view={view}
            onView={setView}
            hrefOf={countiesHref}
          />
        </>
      )}
    </CardStack>
  );
}
