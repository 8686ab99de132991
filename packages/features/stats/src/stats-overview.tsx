import { Can, useAccess } from '@evcs/access';
import { queryFor } from '@evcs/api-client';
import { listStations } from '@evcs/contract/assets';
import {
  builtFigures,
  Card,
  CardStack,
  EmptyState,
  KeyFigures,
  QueryFailure,
  SectionTitle,
  usePage,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { RecentUse } from './recent-use.tsx';

/** A console's home: what is built, and how it has been used lately. */
export function StatsOverview() {
  const { t } = useLingui();
  const { can } = useAccess();
  if (!can('station:read') && !can('stats:read')) {
    return (
      <EmptyState title={t`Welcome`} description={t`Choose a screen from the menu to begin.`} />
    );
  }
  return (
    <CardStack>
      <Can permission="station:read">
        <Built />
      </Can>
      <Can permission="stats:read">
        <RecentUse />
      </Can>
    </CardStack>
  );
}

function Built() {
  const { t } = useLingui();
  const href = usePage().linkTo('stationList');
  const { data, error, refetch } = useQuery(queryFor(listStations, { pageSize: 1 }));
  return (
    <>
      <SectionTitle>{t`What is built`}</SectionTitle>
      {error ? (
        <Card>
          <QueryFailure error={error} onRetry={() => void refetch()} />
        </Card>
      ) : (
        <KeyFigures
          loading={!data}
          figures={builtFigures(data?.totals).map((figure) => ({ ...figure, href }))}
        />
      )}
    </>
  );
}
