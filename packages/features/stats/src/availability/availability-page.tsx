import { queryFor } from '@evcs/api-client';
import { getAvailability, listLongOffline, listZeroEnergy } from '@evcs/contract/availability';
import type { OutputOf } from '@evcs/contract/endpoint';
import type { Page } from '@evcs/contract/list';
import { statsLabels } from '@evcs/contract/stats';
import {
  Card,
  changeQuery,
  filter,
  formatNumber,
  KeyFigures,
  LoadingState,
  measureWord,
  type Query,
  Sections,
  TrendChart,
  useCheckedQuery,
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
import { QuestionPage, useQuestion } from '../question.tsx';

export function AvailabilityPage() {
  const question = useQuestion(defaultStart.day);
  const result = useCheckedQuery(getAvailability, question.query);
  return (
    <QuestionPage question={question} result={result} filters={[filter.station()]}>
      <Measured summary={result.isStale ? undefined : result.data} query={question.query} />
    </QuestionPage>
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
  const { station, to = '' } = query;
  const isPast = to < useToday();
  const atEnd = changeQuery(where, { station, to: isPast ? to : undefined });
  const asOf = (label: string) => (isPast ? t`${label} on ${to}` : label);
  const offline = useQuery(queryFor(listLongOffline, { ...atEnd, pageSize: 1 })).data;
  const unused = useQuery(queryFor(listZeroEnergy, { ...atEnd, pageSize: 1 })).data;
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
          ...(isPast || station ? [] : [online]),
          {
            label: asOf(t`Long offline`),
            value: countOf(offline),
            unit: measureWord('个'),
            note: t`Connectors offline or faulty for ${offlineDays} days`,
          },
          {
            label: asOf(t`Zero energy`),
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
        key={station}
        sections={[
          ...(station ? [] : groups).map(([by, label], at) => ({
            key: String(at),
            label,
            content: (
              <AvailabilityGroups key={JSON.stringify(query)} by={by} title={label} query={query} />
            ),
          })),
          ...idleSections(atEnd),
        ]}
      />
    </>
  );
}
