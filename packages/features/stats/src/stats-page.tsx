import { getAnalysis, getStats } from '@evcs/contract/stats';
import type { Period } from '@evcs/domain/time';
import { CardSplit, ExportButton, KeyFigures, Notice, useCheckedQuery, usePage } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { useState } from 'react';
import { ComparisonNotes } from './comparison-notes.tsx';
import { Formulas } from './formulas.tsx';
import { keyFigures } from './key-figures.ts';
import { defaultStart, periodLabels } from './periods.ts';
import { QuestionPage, useQuestion } from './question.tsx';
import { groupQuery } from './stats.ts';
import { UsageRanking } from './usage-ranking.tsx';
import { UsageTable, type View } from './usage-table.tsx';
import { UsageTrend } from './usage-trend.tsx';

const titled = {
  year: 'Year',
  quarter: 'Quarter',
  month: 'Month',
  week: 'Week',
  day: 'Day',
  hour: 'Hour',
} as const;

/** Cities or operators over time. Each of those screens is this page, with its own grouping and period. */
export function StatsPage({ by, period }: { by: 'city' | 'operator'; period: Period }) {
  const { t } = useLingui();
  const { linkTo } = usePage();
  const [view, setView] = useState<View>('items');
  const question = useQuestion(defaultStart[period]);
  const { query, linksOf } = question;
  // When a city is chosen, the page groups by its counties.
  const grouping = by === 'city' && (query.cityCode || query.countyCode) ? 'county' : by;
  const result = useCheckedQuery(getAnalysis, { ...query, by: grouping, period });
  const stats = result.isStale ? undefined : result.data;

  /** A city opens into its counties, and a county or an operator into its stations. */
  function deeperHref(key: string, range = {}) {
    const group = groupQuery(grouping, key);
    const screen = grouping === 'city' ? (`city${titled[period]}Stats` as const) : 'ranking';
    return group && linkTo(screen, { ...query, ...range, ...group });
  }
  const figures = keyFigures(stats?.totals, linksOf({}));
  const use = [
    figures.energy,
    figures.orders,
    figures.total,
    figures.hours,
    figures.timeUtilisation,
  ];
  const built = [...figures.built, figures.powerUtilisation];

  return (
    <QuestionPage
      question={question}
      result={result}
      tools={
        <>
          <Formulas figures={[...use, ...built]} />
          <ExportButton path={getStats.path} input={stats && { ...result.input, rows: view }} />
        </>
      }
    >
      {stats?.totals.isCovered && stats.totals.orders === 0 && (
        <Notice tone="info">{t`No booked orders in this range. An order counts once its bill is booked, from a feed or a file.`}</Notice>
      )}
      <KeyFigures loading={!stats} figures={use} />
      <KeyFigures loading={!stats} figures={built} />
      <ComparisonNotes of={stats} />
      <CardSplit>
        <UsageTrend trend={stats?.trend} />
        <UsageRanking groups={stats?.groups} by={grouping} hrefOf={deeperHref} />
      </CardSplit>
      <UsageTable
        stats={stats}
        by={grouping}
        periodLabel={t(periodLabels[period])}
        query={query}
        view={view}
        onView={setView}
        hrefOf={deeperHref}
      />
    </QuestionPage>
  );
}
