import { useAccess } from '@evcs/access';
import { queryFor } from '@evcs/api-client';
import { listSchemes, schemeLabels } from '@evcs/contract/assessment-schemes';
import {
  assessmentLabels as names,
  createAssessment,
  listAssessments,
  listOperatorScores,
} from '@evcs/contract/assessments';
import { labels } from '@evcs/contract/labels';
import { assessmentStatusLabels } from '@evcs/domain/assessments';
import { optionsOf } from '@evcs/domain/text';
import {
  field,
  filter,
  formatNumber,
  FormDialog,
  GradeSpread,
  LabelBadge,
  ListPage,
  useDialog,
  usePage,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { usePeriods } from './use-periods.ts';

export function AssessmentList() {
  const { t } = useLingui();
  const { can } = useAccess();
  const { dialog, open, onClose } = useDialog();
  const { periods } = usePeriods();
  const ownScores = useQuery(queryFor(listOperatorScores, {})).data ?? [];
  const own = new Map(ownScores.map((each) => [each.assessment.id, each]));
  return (
    <>
      <ListPage
        endpoint={listAssessments}
        title={t`Assessments`}
        filters={[
          { ...filter.select('period', names.period, periods), width: 170 },
          filter.select('status', labels.status, optionsOf(assessmentStatusLabels)),
          filter.select('waiting', t`Waiting for`, [
            { value: 'appeal', label: t`Open to appeal` },
            { value: 'finalise', label: t`Ready to be made final` },
          ]),
        ]}
        columns={(column) => [
          column.text('name', names.assessment, { link: ({ id }) => ({ kind: 'assessment', id }) }),
          column.custom('status', labels.status, ({ status }) => (
            <LabelBadge {...assessmentStatusLabels[status]} />
          )),
          ...(own.size > 0
            ? [
                column.custom(
                  'score',
                  t`Your score`,
                  ({ id }) => formatNumber(own.get(id)?.score, 1),
                  { align: 'right' },
                ),
                column.custom('grades', t`Spread of grades`, ({ id }) => {
                  const counts = own.get(id);
                  return counts && <GradeSpread counts={counts} />;
                }),
              ]
            : [
                column.text('schemeName', schemeLabels.scheme),
                column.text('createdBy', names.createdBy),
              ]),
          column.time('computedAt', names.computedAt),
          column.time('publishedAt', names.publishedAt),
          column.text('appealUntil', names.appealUntil),
          column.time('finalisedAt', names.finalisedAt),
        ]}
        actions={
          can('assessment:run') && (
            <Button
              onClick={() => open(<TrialDialog onClose={onClose} />)}
            >{t`Start a trial`}</Button>
          )
        }
        emptyHint={t`A supervisor assesses each quarter. The running quarter's provisional scores are computed each night.`}
      />
      {dialog}
    </>
  );
}

export function TrialDialog({ scheme, onClose }: { scheme?: string; onClose: () => void }) {
  const { t } = useLingui();
  const { linkTo } = usePage();
  const { periods, lastQuarter } = usePeriods();
  const schemes = useQuery(queryFor(listSchemes, {})).data ?? [];
  return (
    <FormDialog
      endpoint={createAssessment}
      title={t`Start a trial`}
      values={{ period: lastQuarter, scheme }}
      fields={[
        field.select('period', names.period, periods),
        field.select(
          'scheme',
          schemeLabels.scheme,
          schemes.map(({ id, name }) => ({ value: id, label: name })),
          {
            placeholder: schemes[0]?.name,
          },
        ),
      ]}
      submitLabel={t`Compute`}
      success={t`The trial has started`}
      onDone={({ id }) => location.assign(linkTo('assessment', { id }) ?? '')}
      onClose={onClose}
    >
      <Text c="dimmed">{t`It scores the public stations in your scope. Operators do not see a trial, and you can compute it again.`}</Text>
    </FormDialog>
  );
}
