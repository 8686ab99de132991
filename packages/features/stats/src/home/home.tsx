import { useAccess } from '@evcs/access';
import { queryFor } from '@evcs/api-client';
import { listStations } from '@evcs/contract/assets';
import {
  builtFigures,
  Card,
  CardStack,
  changeQuery,
  EmptyState,
  filter,
  FilterFailure,
  KeyFigures,
  LinkButton,
  type Query,
  QueryFailure,
  SectionTitle,
  useCheckedQuery,
  useCities,
  usePage,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { type ComponentType, type ReactNode, Suspense } from 'react';
import { getOverview, type Overview } from '@evcs/contract/overview';
import { OwnToDo } from '@evcs/ui/to-do';
import { Group } from '@mantine/core';

export interface HomeSlots {
  /** What to do while there are no figures yet. */
  FirstSteps: ComponentType;
}

type HomeProps = Partial<HomeSlots> & {
  children: (overview: Overview | undefined, where: Query) => ReactNode;
};

/** A home page is made of statistics. An account without them gets what it may see. */
export function Home(props: HomeProps) {
  const { t } = useLingui();
  const { can } = useAccess();
  // Its figures would all be zero, which reads as a province without charging.
  if (useCities()?.length === 0) {
    return (
      <EmptyState
        title={t`Your account has no data scope`}
        description={t`It sees no records until an administrator gives it a scope, or a department that has one.`}
      />
    );
  }
  if (can('stats:read')) return <Figures {...props} />;
  if (can('station:read')) return <Built />;
  return <EmptyState title={t`Welcome`} description={t`Choose a screen from the menu to begin.`} />;
}

function Figures({ FirstSteps, children }: HomeProps) {
  const { t } = useLingui();
  const { query, setQuery } = usePage();
  const where = changeQuery({}, { cityCode: query.cityCode, countyCode: query.countyCode });
  const result = useCheckedQuery(getOverview, where);
  const overview = result.isStale ? undefined : result.data;
  const firstSteps = <Suspense>{FirstSteps && <FirstSteps />}</Suspense>;
  if (result.failed) {
    return (
      <Card>
        <FilterFailure
          result={result}
          filters={filter.place()}
          query={where}
          onChange={(change) => setQuery(changeQuery(where, change))}
        />
      </Card>
    );
  }
  if (!overview?.isEmpty)
    return (
      <CardStack>
        {firstSteps}
        {children(overview, where)}
      </CardStack>
    );
  return (
    <CardStack>
      {firstSteps}
      <OwnToDo />
      <Card>
        <EmptyState
          title={t`No station has been reported yet`}
          description={t`Figures appear here once an operator is admitted, and has sent its stations and orders by feed or by file.`}
          action={<FirstLinks />}
        />
      </Card>
    </CardStack>
  );
}

/** What the reader can do before any data comes. */
function FirstLinks() {
  const { t } = useLingui();
  const { linkTo } = usePage();
  return (
    <Group gap={8} justify="center">
      <LinkButton href={linkTo('import')}>{t`Import a file`}</LinkButton>
      <LinkButton href={linkTo('targetGrid')}>{t`Set the year's targets`}</LinkButton>
      <LinkButton href={linkTo('townshipList')}>{t`Import townships`}</LinkButton>
    </Group>
  );
}

function Built() {
  const { t } = useLingui();
  const href = usePage().linkTo('stationList');
  const { data, error, refetch } = useQuery(queryFor(listStations, { pageSize: 1 }));
  if (error) return <QueryFailure error={error} onRetry={() => void refetch()} />;
  return (
    <CardStack>
      <SectionTitle>{t`What is built`}</SectionTitle>
      <KeyFigures
        loading={!data}
        figures={builtFigures(data?.totals).map((figure) => ({ ...figure, href }))}
      />
    </CardStack>
  );
}
