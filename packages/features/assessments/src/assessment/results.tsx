import { queryFor } from '@evcs/api-client';
import { schemeLabels } from '@evcs/contract/assessment-schemes';
import {
  type AssessedGroup,
  type AssessmentDetail,
  assessmentLabels as names,
  type AssessmentSummary,
  getAssessmentSummary,
  getRemedies,
  listAssessments,
} from '@evcs/contract/assessments';
import { labels } from '@evcs/contract/labels';
import { maxPageSize } from '@evcs/contract/list';
import {
  assessmentStatusLabels,
  type IndicatorKey,
  indicatorLabels,
  remedyLabels,
} from '@evcs/domain/assessments';
import {
  Bars,
  Card,
  CardSplit,
  CardStack,
  type Figure,
  formatNumber,
  formatTime,
  GradeSpread,
  KeyFigures,
  LoadingState,
  LocalTable,
  Notice,
  QueryFailure,
  Sections,
  useCheckedQuery,
  useText,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Anchor, Select, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { RelatedAppeals } from '../appeal-list.tsx';
import { RulesTable } from '../schemes/rules-table.tsx';
import { LeftOutStations, ScoreChange, ScoredStations } from './station-scores.tsx';

export function Results({ assessment }: { assessment: AssessmentDetail }) {
  const { t } = useLingui();
  const text = useText();
  const { id, version, status } = assessment;
  const [against, setAgainst] = useState(assessment.previous?.id);
  const [lost, setLost] = useState<IndicatorKey>();
  const { data: summary, error, retry } = useCheckedQuery(getAssessmentSummary, { id, against });
  if (error) return <QueryFailure error={error} onRetry={retry} />;
  if (!summary) return <LoadingState />;

  const comparison = <Comparison assessment={assessment} against={against} onChange={setAgainst} />;
  const remedies = <Remedies id={id} isOwn={summary.own !== null} onChoose={setLost} />;
  const spread = (
    <Card title={t`Spread of grades`} actions={comparison}>
      <GradeSpread counts={summary} withKey />
    </Card>
  );
  const [leftOut, mostlyUnknown] = [
    formatNumber(summary.leftOut),
    formatNumber(summary.mostlyUnknown),
  ];
  return (
    <>
      {status === 'trial' && summary.mostlyUnknown > 0 && (
        <Notice tone="warning">{t`Stations whose status is unknown for over half the period: ${mostlyUnknown}. That time counts as down. Before you publish, check that the platform was taking in their data then.`}</Notice>
      )}
      <Figures summary={summary} assessment={assessment} />
      <CardSplit>
        {summary.own ? (
          <CardStack>
            {remedies}
            {spread}
          </CardStack>
        ) : (
          <Sections
            sections={[
              {
                key: 'operators',
                label: t`Ranking of operators`,
                content: <Groups name={text(labels.operator)} groups={summary.operators} />,
              },
              {
                key: 'cities',
                label: t`Ranking of cities`,
                content: <Groups name={text(labels.city)} groups={summary.cities} />,
              },
            ]}
          />
        )}
        <CardStack>
          {summary.own ? (
            <Card title={t`Your score in each city`}>
              <Bars
                bars={summary.cities.map(({ id: key, name, score }) => ({
                  key,
                  name,
                  value: formatNumber(score, 1),
                  share: score / 100,
                }))}
              />
            </Card>
          ) : (
            <>
              {spread}
              {remedies}
            </>
          )}
        </CardStack>
      </CardSplit>
      <ScoredStations
        key={version}
        assessment={assessment}
        against={against}
        isOwn={summary.own !== null}
        lost={lost}
        onAll={() => setLost(undefined)}
      />
      <Sections
        sections={[
          { key: 'leftOut', label: t`Left out (${leftOut})`, content: <LeftOutStations id={id} /> },
          ...(status === 'published' || status === 'final'
            ? [
                {
                  key: 'appeals',
                  label: text(names.appeal),
                  content: <RelatedAppeals assessment={id} />,
                },
              ]
            : []),
          {
            key: 'rules',
            label: text(schemeLabels.rules),
            content: <RulesTable rules={assessment.rules} />,
          },
        ]}
      />
    </>
  );
}

function Figures({
  summary,
  assessment,
}: {
  summary: AssessmentSummary;
  assessment: AssessmentDetail;
}) {
  const { t } = useLingui();
  const text = useText();
  const { score, otherScore, own, operatorCount, median } = summary;
  const other = formatNumber(otherScore, 1);
  const leftOut = formatNumber(summary.leftOut);
  const percent = (share: number | null) => share && 100 * share;
  const ac = formatNumber(percent(assessment.medians.ac), 2);
  const figures: Figure[] = [
    {
      label: own ? t`Your score` : t`Mean score`,
      value: score,
      places: 1,
      hint: t`The mean of the stations' scores, weighted by their connectors.`,
      note: otherScore === null ? undefined : t`Compared with ${other}`,
    },
    ...(own
      ? [{ label: text(names.rank), value: own.rank, note: t`Of ${operatorCount} operators` }]
      : []),
    { label: t`Median of operators`, value: median, places: 1 },
    {
      label: text(names.scored),
      value: summary.stations,
      note: summary.leftOut > 0 ? t`Left out: ${leftOut}` : undefined,
    },
    {
      label: t`Median utilisation with DC`,
      value: percent(assessment.medians.dc),
      places: 2,
      unit: '%',
      hint: t`Of the whole province's scored stations, whatever the area assessed.`,
      note: assessment.medians.ac === null ? undefined : t`With AC only: ${ac}%`,
    },
  ];
  return <KeyFigures figures={figures} />;
}

interface ComparisonProps {
  assessment: AssessmentDetail;
  against: string | undefined;
  onChange: (id: string | undefined) => void;
}

/** Chooses the last period, or another trial, for the whole page to compare with. */
function Comparison({ assessment, against, onChange }: ComparisonProps) {
  const { t } = useLingui();
  const text = useText();
  const all = useQuery(queryFor(listAssessments, { pageSize: maxPageSize })).data?.items ?? [];
  const others = all.filter(({ id, status }) => id !== assessment.id && status !== 'computing');
  if (others.length === 0) return null;
  const label = t`Compare with`;
  return (
    <Select
      size="xs"
      w={300}
      leftSection={against && t`vs.`}
      leftSectionWidth={against ? 48 : undefined}
      leftSectionPointerEvents="none"
      leftSectionProps={{ style: { fontSize: 12 } }}
      aria-label={label}
      placeholder={label}
      clearable
      clearButtonProps={{ 'aria-label': t`Compare with none` }}
      comboboxProps={{ width: 'max-content', position: 'bottom-end' }}
      styles={{ input: { textOverflow: 'ellipsis' }, dropdown: { maxWidth: '90vw' } }}
      value={against ?? null}
      data={others.map(({ id, name, status, schemeName, computedAt }) => ({
        value: id,
        label: [
          name,
          text(assessmentStatusLabels[status].label),
          ...(status === 'trial' ? [schemeName, formatTime(computedAt)] : []),
        ].join(' · '),
      }))}
      onChange={(id) => onChange(id ?? undefined)}
    />
  );
}

function Groups({ name, groups }: { name: string; groups: AssessedGroup[] }) {
  const { t } = useLingui();
  return (
    <LocalTable
      title={name}
      rows={groups}
      rowKey={({ id }) => id}
      columns={(column) => [
        column.number('rank', names.rank),
        column.text('name', name, { maxWidth: 200 }),
        column.number('score', names.score, { places: 1 }),
        column.custom(
          'change',
          t`Change in score`,
          ({ score, otherScore }) =>
            otherScore === null ? null : <ScoreChange from={otherScore} to={score} />,
          { align: 'right' },
        ),
        column.number('stations', names.scored),
        column.custom('grades', t`Spread of grades`, (counts) => <GradeSpread counts={counts} />),
      ]}
    />
  );
}

function Remedies({
  id,
  isOwn,
  onChoose,
}: {
  id: string;
  isOwn: boolean;
  onChoose: (key: IndicatorKey) => void;
}) {
  const { t } = useLingui();
  const text = useText();
  const { data } = useQuery(queryFor(getRemedies, { id }));
  const most = data?.[0]?.gain ?? 0;
  return (
    <Card
      title={isOwn ? t`What to mend first` : t`Where points were lost`}
      note={t`Points to win back`}
    >
      {data?.length === 0 && <Text c="dimmed">{t`No points were lost.`}</Text>}
      <Bars
        bars={(data ?? []).map(({ key, gain, stations }) => {
          const count = formatNumber(stations);
          return {
            key,
            name: (
              <>
                {text(indicatorLabels[key])}
                <Anchor
                  component="button"
                  size="xs"
                  ml={8}
                  onClick={() => onChoose(key)}
                >{t`Stations: ${count}`}</Anchor>
              </>
            ),
            value: `+${formatNumber(gain, 2)}`,
            share: most > 0 ? gain / most : 0,
            tone: 'warning',
            note: isOwn && text(remedyLabels[key]),
          };
        })}
      />
    </Card>
  );
}
