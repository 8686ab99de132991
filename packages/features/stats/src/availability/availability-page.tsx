import { queryFor } from '@evcs/api-client';
import { getAvailability, listLongOffline, listZeroEnergy } from '@evcs/contract/availability';
import type { OutputOf } from '@evcs/contract/endpoint';
import { day } from '@evcs/contract/fields';
import type { Page } from '@evcs/contract/list';
import { statsLabels } from '@evcs/contract/stats';
import {
  Card,
  CardStack,
  changeQuery,
  filter,
  FilterBar,
  FilterFailure,
  formatNumber,
  KeyFigures,
  LoadingState,
  measureWord,
  type Query,
  type QueryChange,
  Sections,
  TrendChart,
  useCheckedQuery,
  usePage,
  useText,
  useToday,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { asPercent, availabilityFigure } from '../key-figures.ts';
import { defaultStart } from '../periods.ts';
import { whereOf } from '../stats.ts';
import { useOnlineRate } from '../use-online-rate.ts';
import { AvailabilityGroups } from './availability-groups.tsx';
import { idleSections } from './idle-sections.tsx';

export function AvailabilityPage() {
  const { t } = useLingui();
  const page = usePage();
  const chosen = changeQuery(page.query, {});
  const today = useToday();
  const query = {
    from: defaultStart.day(day.safeParse(chosen.to).data ?? today),
    to: today,
    ...chosen,
  };
  const result = useCheckedQuery(getAvailability, query);
  const filters = [filter.dayRange(t`Date range`), ...filter.where()];
  const change = (values: QueryChange) => page.setQuery(changeQuery(page.query, values));
  const reset = Object.keys(chosen).length > 0 ? () => page.setQuery({}) : undefined;
  return (
    <CardStack>
      <Card flush>
        <FilterBar filters={filters} query={query} onChange={change} onReset={reset} />
      </Card>
      {result.failed ? (
        <Card>
          <FilterFailure result={result} filters={filters} query={page.query} onChange={change} />
        </Card>
      ) : (
        <Measured summary={result.isStale ? undefined : result.data} query={query} />
      )}
    </CardStack>
  );
}

const countOf = (list: Page<unknown> | undefined) =>
  list?.totalCapped ? `${formatNumber(list.total)}+` : list?.total;

function Measured({
  summary,
  query,
}: {
  summary: OutputOf<typeof getAvailability> | undefined;
  query: Query;
}) {
  const { t } = useLingui();
  const text = useText();
  const where = whereOf(query);
  const online = useOnlineRate(where);
  const offline = useQuery(queryFor(listLongOffline, { ...where, pageSize: 1 })).data;
  const unused = useQuery(queryFor(listZeroEnergy, { ...where, pageSize: 1 })).data;
  const offlineDays = formatNumber(summary?.longOfflineDays);
  const unusedDays = formatNumber(summary?.zeroEnergyDays);
  const unjudged = formatNumber(unused?.unknownConnectors);
  const title = t`Availability by day`;
  const line = (label: string, field: 'availability' | 'unknownShare') => ({
    ...asPercent(null),
    label,
    kind: 'line' as const,
    values: summary?.trend.map((point) => asPercent(point[field]).value) ?? [],
  });
  const groups = [
    where.cityCode ? (['county', t`By county`] as const) : (['city', t`By city`] as const),
    ['operator', t`By operator`],
    ['station', t`By station`],
  ] as const;

  return (
    <>
      <KeyFigures
        loading={!summary}
        figures={[
          availabilityFigure(summary?.totals),
          online,
          {
            label: t`Long offline`,
            value: countOf(offline),
            unit: measureWord('个'),
            note: t`Connectors offline or faulty for ${offlineDays} days`,
          },
          {
            label: t`Zero energy`,
            value: countOf(unused),
            unit: measureWord('个'),
            note: unused?.unknownConnectors
              ? t`Connectors in service with no energy for ${unusedDays} days. ${unjudged} more cannot be judged.`
              : t`Connectors in service with no energy for ${unusedDays} days`,
            hint: t`A connector cannot be judged while its operator's orders do not reach back far enough. It is not on the list.`,
          },
        ]}
      />
      <Card title={title}>
        {summary ? (
          <TrendChart
            title={title}
            periods={summary.trend.map((point) => point.day)}
            series={[
              line(text(statsLabels.availability), 'availability'),
              line(text(statsLabels.unknownShare), 'unknownShare'),
            ]}
          />
        ) : (
          <LoadingState />
        )}
      </Card>
      <Sections
        sections={[
          ...groups.map(([by, label], at) => ({
            key: String(at),
            label,
            content: (
              <AvailabilityGroups key={JSON.stringify(query)} by={by} title={label} query={query} />
            ),
          })),
          ...idleSections(where),
        ]}
      />
    </>
  );
}
