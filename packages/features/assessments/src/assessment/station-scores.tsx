import {
  type AssessmentDetail,
  assessmentLabels as names,
  listAssessedStations,
  type StationScore,
} from '@evcs/contract/assessments';
import { labels } from '@evcs/contract/labels';
import {
  type Grade,
  gradeLimitLabels,
  grades,
  type IndicatorKey,
  indicatorKeys,
  indicatorLabels,
  leftOutLabels,
} from '@evcs/domain/assessments';
import {
  Card,
  type ColumnBuilders,
  filter,
  formatNumber,
  GradeBadge,
  RecordLink,
  RelatedList,
  StatusBadge,
  textOf,
  useText,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, Group, Text } from '@mantine/core';
import { useEffect, useRef } from 'react';

export function ScoreChange({ from, to }: { from: number; to: number }) {
  const change = Math.round((to - from) * 10) / 10;
  const colour = change > 0 ? 'var(--evcs-success)' : 'var(--evcs-danger)';
  return (
    <Text
      span
      inherit
      c={change === 0 ? 'dimmed' : colour}
    >{`${change > 0 ? '+' : ''}${formatNumber(change, 1)}`}</Text>
  );
}

export const Standing = ({ score, grade }: { score: number; grade: Grade }) => (
  <>
    <GradeBadge grade={grade} /> {formatNumber(score, 1)}
  </>
);

/** A grade, with what marks it or held it down. */
export function MarkedGrade({
  grade,
  isFileOnly,
  limitedBy,
}: Pick<StationScore, 'grade' | 'isFileOnly' | 'limitedBy'>) {
  const text = useText();
  return (
    grade && (
      <Group gap={6} wrap="nowrap">
        <GradeBadge grade={grade} />
        {isFileOnly && <StatusBadge tone="neutral">{text(gradeLimitLabels.files)}</StatusBadge>}
        {limitedBy === 'findings' && (
          <StatusBadge tone="danger">{text(gradeLimitLabels.findings)}</StatusBadge>
        )}
      </Group>
    )
  );
}

const stationColumn = <Row extends StationScore>(column: ColumnBuilders<Row>) =>
  column.custom(
    'station',
    labels.station,
    ({ id, station }) => (
      <RecordLink kind="score" id={id}>
        {station.name}
      </RecordLink>
    ),
    { maxWidth: 260 },
  );

interface ScoredStationsProps {
  assessment: AssessmentDetail;
  against: string | undefined;
  isOwn: boolean;
  lost: IndicatorKey | undefined;
  onAll: () => void;
}

export function ScoredStations({ assessment, against, isOwn, lost, onAll }: ScoredStationsProps) {
  const { t } = useLingui();
  const text = useText();
  const { id, rules, differences } = assessment;
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (lost) top.current?.scrollIntoView({ block: 'start' });
  }, [lost]);
  const indicator = lost && text(indicatorLabels[lost]);
  const views = [
    ...(against
      ? [
          { value: 'moved', label: t`Grade changed` },
          { value: 'rose', label: t`Grade rose` },
          { value: 'fell', label: t`Grade fell` },
        ]
      : []),
    ...(differences > 0 ? [{ value: 'differs', label: t`Differs by later data` }] : []),
  ];
  return (
    <div ref={top}>
      <Card
        title={t`Stations' scores`}
        note={indicator ? t`Only those that lost points on: ${indicator}` : t`The worst first`}
        actions={
          lost && <Button variant="subtle" size="compact-sm" onClick={onAll}>{t`Show all`}</Button>
        }
        flush
      >
        <RelatedList
          key={lost}
          endpoint={listAssessedStations}
          title={t`Stations' scores`}
          fixed={{ id, against, lost }}
          filters={[
            filter.search(labels.station),
            filter.select(
              'grade',
              names.grade,
              grades.map((value) => ({ value, label: value })),
            ),
            ...(views.length > 0
              ? [{ ...filter.select('view', t`Change of grade`, views), width: 170 }]
              : []),
            ...filter.where(),
          ]}
          columns={(column) => [
            stationColumn(column),
            column.number('score', names.score, { places: 1 }),
            column.custom('grade', names.grade, (row) => <MarkedGrade {...row} />),
            ...(against
              ? [
                  column.custom(
                    'other',
                    names.otherScore,
                    ({ other }) => other && <Standing {...other} />,
                  ),
                ]
              : []),
            ...(differences > 0
              ? [
                  column.custom(
                    'latest',
                    names.latestScore,
                    ({ latest }) => latest && <Standing {...latest} />,
                  ),
                ]
              : []),
            ...indicatorKeys
              .filter((key) => rules.indicators[key].isOn)
              .map((key) =>
                column.custom(
                  key,
                  indicatorLabels[key],
                  ({ indicators }) => {
                    const found = indicators.find((each) => each.key === key);
                    return (
                      <Text
                        span
                        inherit
                        c={found && found.gain >= 5 ? 'var(--evcs-danger)' : undefined}
                      >
                        {formatNumber(found?.points, 1)}
                      </Text>
                    );
                  },
                  { align: 'right', unit: String(rules.indicators[key].points) },
                ),
              ),
            column.operator({ hidden: isOwn }),
            column.place({ hidden: !isOwn }),
            column.number('connectors', labels.connectorCount, { hidden: true }),
            column.id('stationId', labels.stationId, { hidden: true }),
          ]}
          emptyHint={t`No public station was in service for long enough in this period.`}
        />
      </Card>
    </div>
  );
}

export function LeftOutStations({ id }: { id: string }) {
  const { t } = useLingui();
  return (
    <RelatedList
      endpoint={listAssessedStations}
      title={t`Stations left out`}
      fixed={{ id, view: 'leftOut' }}
      filters={[filter.search(labels.station), ...filter.where()]}
      columns={(column) => [
        stationColumn(column),
        column.custom(
          'leftOut',
          names.leftOut,
          ({ leftOut }) => leftOut && textOf(leftOutLabels[leftOut]),
        ),
        column.number('days', t`Days in service as a public station`),
        column.operator(),
        column.place(),
      ]}
      emptyHint={t`Every station in service was scored.`}
    />
  );
}
