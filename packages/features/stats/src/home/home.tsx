import { useAccess } from '@evcs/access';
import { queryFor } from '@evcs/api-client';
import { listStations } from '@evcs/contract/assets';
import {
  builtFigures,
  CardStack,
  EmptyState,
  KeyFigures,
  QueryFailure,
  SectionTitle,
  useCities,
  usePage,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { type ComponentType, type ReactNode, Suspense } from 'react';

export interface HomeSlots {
  /** What to do while there are no figures yet. */
  FirstSteps: ComponentType;
}

/** A home page is made of statistics. An account without them gets what it may see. */
export function Home({ FirstSteps, children }: Partial<HomeSlots> & { children: ReactNode }) {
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
  if (can('stats:read')) {
    return (
      <CardStack>
        <Suspense>{FirstSteps && <FirstSteps />}</Suspense>
        {children}
      </CardStack>
    );
  }
  if (can('station:read')) return <Built />;
  return <EmptyState title={t`Welcome`} description={t`Choose a screen from the menu to begin.`} />;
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
