import { type AssessmentDetail, getAssessment } from '@evcs/contract/assessments';
import { assessmentStatusLabels } from '@evcs/domain/assessments';
import {
  Card,
  DetailPage,
  formatTime,
  LabelBadge,
  Notice,
  PageLink,
  useFollowComputation,
  usePage,
  WorkProgress,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { AssessmentActions } from './assessment-actions.tsx';
import { Results } from './results.tsx';

export function AssessmentPage() {
  const { t } = useLingui();
  const { id = '' } = usePage().query;
  useFollowComputation(getAssessment, id);
  return (
    <DetailPage
      endpoint={getAssessment}
      name={({ name }) => name}
      subtitle={({ from, to, schemeName, computedAt }) => {
        const time = formatTime(computedAt);
        return [`${from} – ${to}`, schemeName, computedAt && t`Computed at ${time}`]
          .filter(Boolean)
          .join(' · ');
      }}
      status={({ status }) => <LabelBadge {...assessmentStatusLabels[status]} />}
      actions={(assessment) => <AssessmentActions assessment={assessment} />}
      notice={(assessment) => <Standing {...assessment} />}
    >
      {(assessment) => (
        <>
          {assessment.progress !== null && !assessment.hasFailed && (
            <Card>
              <WorkProgress
                label={t`Computing the scores`}
                share={assessment.progress}
                note={t`It goes on if you leave this page.`}
              />
            </Card>
          )}
          {assessment.status !== 'computing' && (
            <Results key={assessment.id} assessment={assessment} />
          )}
        </>
      )}
    </DetailPage>
  );
}

/** What the reader must know of where the assessment stands. */
function Standing(assessment: AssessmentDetail) {
  const { t } = useLingui();
  const { id, status, outdated, isOver, appealUntil, waitingAppeals, differences, earlyReason } =
    assessment;
  const compared = formatTime(assessment.comparedAt);
  return (
    <>
      {assessment.hasFailed && (
        <Notice tone="danger">{t`The last computation failed, and stored nothing. It is tried again by itself, or you can compute again.`}</Notice>
      )}
      {status === 'provisional' && (
        <Notice tone="info">{t`These scores are provisional. They are computed each night from the quarter so far, and repairs made now still count.`}</Notice>
      )}
      {status === 'trial' && !isOver && (
        <Notice tone="info">{t`The period has not ended, so this trial cannot be published.`}</Notice>
      )}
      {outdated && (
        <Notice tone="warning">
          {outdated === 'marks'
            ? t`Inspection marks have changed since this trial. Compute it again before you publish.`
            : t`This trial was computed before its period ended. Compute it again before you publish.`}
        </Notice>
      )}
      {status === 'published' && (
        <Notice tone="warning">
          {assessment.isOpenToAppeal
            ? t`Operators may appeal on a station's score page until the end of ${appealUntil}.`
            : t`The time to appeal ended on ${appealUntil}.`}{' '}
          {waitingAppeals > 0 && (
            <u>
              <PageLink
                to="appealList"
                query={{ assessment: id, status: 'waiting' }}
              >{t`Appeals awaiting a decision: ${waitingAppeals}`}</PageLink>
            </u>
          )}
        </Notice>
      )}
      {earlyReason && (
        <Notice tone="info">{t`It was made final before the time to appeal had ended: ${earlyReason}`}</Notice>
      )}
      {differences > 0 && (
        <Notice tone="info">{t`Stations that would score otherwise by the data of ${compared}: ${differences}. The result stands, and the list shows both.`}</Notice>
      )}
    </>
  );
}
