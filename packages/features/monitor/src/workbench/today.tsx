import { queryFor } from '@evcs/api-client';
import type { OutputOf } from '@evcs/contract/endpoint';
import { labels } from '@evcs/contract/labels';
import { operatorLabels } from '@evcs/contract/operators';
import { getStats } from '@evcs/contract/stats';
import { feedLabels, getWorkbench, listFeeds } from '@evcs/contract/workbench';
import { connectorStatus } from '@evcs/domain/enums';
import { addDays } from '@evcs/domain/time';
import {
  Card,
  CardSplit,
  type ConcernItem,
  Concerns,
  EmptyState,
  formatNumber,
  KeyFigures,
  LoadingState,
  PageLink,
  QueryFailure,
  SectionTitle,
  TrendChart,
  usageFigures,
  usePage,
  useReloading,
  useText,
} from '@evcs/ui';
import { ToDo } from '@evcs/ui/to-do';
import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { useFeedTroubles } from './feed-troubles.ts';

type Workbench = OutputOf<typeof getWorkbench>;

export function TodayFigures({
  data: { today, usage, onWeekAgo, onlineRate },
}: {
  data: Workbench;
}) {
  const { t } = useLingui();
  const text = useText();
  const { linkTo } = usePage();
  const figures = usageFigures(usage);
  const href = linkTo('orderList', { from: today, to: today });
  const label = t`On a week ago`;
  return (
    <>
      <SectionTitle note={today}>{t`Today so far`}</SectionTitle>
      <KeyFigures
        figures={[
          ...(['orders', 'energyKwh', 'totalAmount'] as const).map((name) => ({
            ...figures[name],
            href,
            change: { label, value: onWeekAgo[name], base: addDays(today, -7) },
          })),
          {
            label: text(operatorLabels.onlineRate),
            value: onlineRate === null ? null : onlineRate * 100,
            places: 1,
            unit: '%',
            hint: t`Connectors that are not offline, of those whose status is known. A silent operator's are not known.`,
            href: linkTo('equipmentMonitor'),
          },
        ]}
      />
    </>
  );
}

function BrokenNow({ data: { connectors } }: { data: Workbench }) {
  const { t } = useLingui();
  const text = useText();
  const { linkTo } = usePage();
  const troublesOf = useFeedTroubles();
  const { data, error, refetch } = useQuery(queryFor(listFeeds, { pageSize: 200 }));
  const title = t`Broken now`;
  const down = (['fault', 'offline'] as const).flatMap((state) => {
    const code = connectorStatus.code[state];
    const href = linkTo('equipmentMonitor', { status: String(code) });
    return connectors[state] > 0
      ? ({
          tone: 'warning',
          text: `${text(connectorStatus.label(code))} ${formatNumber(connectors[state])}`,
          href,
        } as const)
      : [];
  });
  const gravity = ({ reasons }: ConcernItem) =>
    reasons.filter(({ tone }) => tone === 'danger').length;
  const operators = (data?.items ?? []).map((feed) => ({
    key: feed.id,
    name: feed.operatorName,
    href: linkTo('workbench', { operatorId: feed.operatorId }),
    reasons: troublesOf(feed),
  }));
  const items = [
    {
      key: 'connectors',
      name: text(labels.connectors),
      href: linkTo('equipmentMonitor'),
      reasons: down,
    },
    ...operators,
  ]
    .filter(({ reasons }) => reasons.length > 0)
    .toSorted((a, b) => gravity(b) - gravity(a));
  return (
    <Card title={title} actions={<PageLink to="workbench">{t`Workbench`}</PageLink>}>
      {!data &&
        (error ? <QueryFailure error={error} onRetry={() => void refetch()} /> : <LoadingState />)}
      {data &&
        (items.length > 0 ? (
          <Concerns title={title} items={items} />
        ) : (
          <EmptyState title={t`Nothing is broken`} />
        ))}
    </Card>
  );
}

function HourlyOrders({ today }: { today: string }) {
  const { t } = useLingui();
  const text = useText();
  const useHours = (day: string) =>
    useQuery(queryFor(getStats, { from: day, to: day, period: 'hour' })).data?.trend.map(
      ({ orders }) => orders,
    );
  const [now, before] = [useHours(today), useHours(addDays(today, -7))];
  const title = t`Orders by hour`;
  return (
    <Card title={title}>
      {now && before ? (
        <TrendChart
          title={title}
          periods={now.map((_, hour) => `${String(hour).padStart(2, '0')}:00`)}
          series={[
            { label: t`Today`, kind: 'bar', values: now },
            { label: text(feedLabels.weekAgo), kind: 'line', values: before },
          ]}
        />
      ) : (
        <LoadingState />
      )}
    </Card>
  );
}

/** The top of the staff's home page. */
export function Today() {
  const { data, error, refetch } = useQuery(queryFor(getWorkbench, {}));
  useReloading([getWorkbench, listFeeds], 60);
  if (!data)
    return error ? <QueryFailure error={error} onRetry={() => void refetch()} /> : <LoadingState />;
  return (
    <>
      <ToDo counts={data.toDo} hidesNone />
      <TodayFigures data={data} />
      <CardSplit>
        <HourlyOrders today={data.today} />
        <BrokenNow data={data} />
      </CardSplit>
    </>
  );
}
