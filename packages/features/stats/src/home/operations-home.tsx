import { queryFor } from '@evcs/api-client';
import { getStats } from '@evcs/contract/stats';
import { LoadingState, SectionTitle, usePage, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { SegmentedControl } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ComponentType, Suspense, useState } from 'react';
import { groupings, groupQuery } from '../stats.ts';
import { UsageRanking } from '../usage-ranking.tsx';
import { Home, type HomeSlots } from './home.tsx';
import { Headlines, LesserFigures, RecentTrend } from './recent-use.tsx';
import { useAccess } from '@evcs/access';
import { OwnToDo } from '@evcs/ui/to-do';
import { ComparisonNotes } from '../comparison-notes.tsx';

/** For the platform's staff: what is broken now, what waits for them, and how today is going. */
export function OperationsHome({
  Today,
  ...slots
}: Partial<HomeSlots> & { Today?: ComponentType }) {
  const { t } = useLingui();
  const seesToday = useAccess().can('alarm:read');
  return (
    <Home {...slots}>
      {(overview, where) => (
        <>
          {Today && seesToday ? (
            <Suspense fallback={<LoadingState />}>
              <Today />
            </Suspense>
          ) : (
            <OwnToDo />
          )}
          <SectionTitle
            note={overview && `${overview.from} – ${overview.to}`}
          >{t`Last 30 days`}</SectionTitle>
          <Headlines overview={overview} where={where} />
          <ComparisonNotes of={overview} />
          <LesserFigures overview={overview} where={where} />
          {overview && (
            <RecentTrend overview={overview} where={where}>
              <Leaders range={{ from: overview.from, to: overview.to }} />
            </RecentTrend>
          )}
        </>
      )}
    </Home>
  );
}

function Leaders({ range }: { range: { from: string; to: string } }) {
  const { t } = useLingui();
  const text = useText();
  const { linkTo } = usePage();
  const [by, setBy] = useState<'operator' | 'city'>('operator');
  const { data } = useQuery(queryFor(getStats, { ...range, by }));
  const options = (['operator', 'city'] as const).map((value) => ({
    value,
    label: text(groupings[value].label),
  }));
  function hrefOf(key: string) {
    const group = groupQuery(by, key);
    return (
      group && linkTo(by === 'city' ? 'cityDayStats' : 'operatorDayStats', { ...range, ...group })
    );
  }
  return (
    <UsageRanking
      groups={data?.groups}
      by={by}
      hrefOf={hrefOf}
      actions={
        <SegmentedControl
          size="xs"
          aria-label={t`Rank by`}
          data={options}
          value={by}
          onChange={setBy}
        />
      }
    />
  );
}
