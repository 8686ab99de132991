import { queryFor } from '@evcs/api-client';
import { getBusiestStations } from '@evcs/contract/stats';
import {
  Card,
  CardRow,
  LoadingState,
  PageLink,
  QueryFailure,
  Ranking,
  Sections,
  SectionTitle,
  usePage,
  withUnit,
} from '@evcs/ui';
import { OwnToDo } from '@evcs/ui/to-do';
import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { idleSections } from '../availability/idle-sections.tsx';
import { Home, type HomeSlots } from './home.tsx';
import { Headlines, LesserFigures, RecentTrend } from './recent-use.tsx';
import { type ComponentType, Suspense } from 'react';
import { ComparisonNotes } from '../comparison-notes.tsx';

type Panels = Record<'Notices' | 'Grade' | 'Grants' | 'Feed', ComponentType>;

/** For a charging company: what it must do, how it stands, what it can claim, and whether its data arrives. */
export function OperatorHome({
  Notices,
  Grade,
  Grants,
  Feed,
  ...slots
}: Partial<HomeSlots & Panels>) {
  const { t } = useLingui();
  return (
    <Home {...slots}>
      {(overview, where) => (
        <>
          <OwnToDo />
          <CardRow minHeight={380}>
            <Suspense>
              {Notices && <Notices />}
              {Grade && <Grade />}
              {Grants && <Grants />}
              {Feed && <Feed />}
            </Suspense>
          </CardRow>
          <SectionTitle
            note={overview && `${overview.from} – ${overview.to}`}
          >{t`Last 30 days`}</SectionTitle>
          <Headlines overview={overview} where={where} />
          <ComparisonNotes of={overview} />
          <LesserFigures overview={overview} where={where} />
          {overview && (
            <RecentTrend overview={overview} where={where}>
              <BusiestStations
                range={{ from: overview.from, to: overview.to }}
                whole={overview.totals.energyKwh}
              />
            </RecentTrend>
          )}
          <Sections sections={idleSections({})} />
        </>
      )}
    </Home>
  );
}

interface BusiestStationsProps {
  range: { from: string; to: string };
  whole: string | null | undefined;
}

function BusiestStations({ range, whole }: BusiestStationsProps) {
  const { t } = useLingui();
  const { linkTo } = usePage();
  const { data, error, refetch } = useQuery(queryFor(getBusiestStations, range));
  const title = t`Busiest stations`;
  const items = data?.map(({ id, name, energyKwh }) => ({
    key: id,
    name,
    value: energyKwh,
    href: linkTo('orderList', { ...range, station: id }) ?? linkTo('station', { id }),
  }));
  const waiting = error ? (
    <QueryFailure error={error} onRetry={() => void refetch()} />
  ) : (
    <LoadingState />
  );
  return (
    <Card
      title={title}
      note={withUnit(t`Energy`, 'kWh')}
      actions={
        linkTo('ranking') && <PageLink to="ranking" query={range}>{t`All stations`}</PageLink>
      }
    >
      {items ? <Ranking title={title} items={items} whole={whole} /> : waiting}
    </Card>
  );
}
