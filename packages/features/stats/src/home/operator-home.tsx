import { queryFor } from '@evcs/api-client';
import { getBusiestStations } from '@evcs/contract/stats';
import {
  Card,
  LoadingState,
  PageLink,
  QueryFailure,
  Ranking,
  Sections,
  usePage,
  withUnit,
} from '@evcs/ui';
import { OwnToDo } from '@evcs/ui/to-do';
import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { idleSections } from '../availability/idle-sections.tsx';
import { Home, type HomeSlots } from './home.tsx';
import { RecentUse } from './recent-use.tsx';

/** For a charging company: its takings, its best stations, and the connectors that need a visit. */
export const OperatorHome = (slots: Partial<HomeSlots>) => (
  <Home {...slots}>
    <OwnToDo />
    <RecentUse
      choose={(all) => [
        all.energy,
        all.orders,
        all.total,
        all.serviceFee,
        all.timeUtilisation,
        all.averagePower,
      ]}
      ranking={(range, energyKwh) => <BusiestStations range={range} whole={energyKwh} />}
    />
    <Sections sections={idleSections({})} />
  </Home>
);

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
