import { useAccess } from '@evcs/access';
import { queryFor } from '@evcs/api-client';
import {
  type Assessment,
  assessmentLabels as names,
  listOperatorScores,
  listScores,
} from '@evcs/contract/assessments';
import { assessmentStatusLabels, leftOutLabels } from '@evcs/domain/assessments';
import {
  Card,
  type ColumnBuilders,
  GradeSpread,
  LabelBadge,
  LocalTable,
  RecordLink,
  textOf,
  Track,
} from '@evcs/ui';
import type { SupervisionPanelProps } from '@evcs/ui/page';
import { labels } from '@evcs/contract/labels';
import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { MarkedGrade } from './assessment/station-scores.tsx';

const statusAndTrack = <Row extends { assessment: Assessment; score: number | null }>(
  column: ColumnBuilders<Row>,
) => [
  column.custom('status', labels.status, ({ assessment }) => (
    <LabelBadge {...assessmentStatusLabels[assessment.status]} />
  )),
  column.custom('track', { zh: '走势', en: 'Out of 100' }, ({ score }) =>
    score === null ? null : <Track share={score / 100} />,
  ),
];

/** A station's or an operator's grades over time, the latest first. */
export function RelatedGrades({ station, operatorId }: SupervisionPanelProps) {
  const { t } = useLingui();
  const mayRead = useAccess().can('assessment:read');
  const ofStation = useQuery({
    ...queryFor(listScores, { station, pageSize: 12 }),
    enabled: mayRead && !!station,
  }).data?.items;
  const ofOperator = useQuery({
    ...queryFor(listOperatorScores, { operatorId }),
    enabled: mayRead && !!operatorId,
  }).data;
  const title = t`Grades over time`;
  if (station && ofStation?.length) {
    return (
      <Card title={title} flush>
        <LocalTable
          title={title}
          rows={ofStation}
          rowKey={({ id }) => id}
          columns={(column) => [
            column.custom('name', names.assessment, ({ id, assessment }) => (
              <RecordLink kind="score" id={id}>
                {assessment.name}
              </RecordLink>
            )),
            ...statusAndTrack(column),
            column.number('score', names.score, { places: 1 }),
            column.custom('grade', names.grade, (row) =>
              row.leftOut ? textOf(leftOutLabels[row.leftOut]) : <MarkedGrade {...row} />,
            ),
          ]}
        />
      </Card>
    );
  }
  if (!operatorId || !ofOperator?.length) return null;
  return (
    <Card title={title} flush>
      <LocalTable
        title={title}
        rows={ofOperator}
        rowKey={({ assessment }) => assessment.id}
        columns={(column) => [
          column.record('assessment', names.assessment, 'assessment'),
          ...statusAndTrack(column),
          column.number('score', names.score, { places: 1 }),
          column.number('stations', names.scored),
          column.custom('grades', t`Spread of grades`, (counts) => <GradeSpread counts={counts} />),
        ]}
      />
    </Card>
  );
}
