import { useAccess } from '@evcs/access';
import * as api from '@evcs/contract/assessments';
import {
  ConfirmDialog,
  DownloadButton,
  LinkButton,
  useCommand,
  useDialog,
  usePage,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button } from '@mantine/core';
import type { ReactNode } from 'react';

export function AssessmentActions({ assessment }: { assessment: api.AssessmentDetail }) {
  const { t } = useLingui();
  const { can } = useAccess();
  const { linkTo, close } = usePage();
  const { dialog, open, onClose } = useDialog();
  const { id, version, name, status, mayRun, isOpenToAppeal, appealUntil, progress, hasFailed } =
    assessment;
  const { appealDays } = assessment.rules;
  const compute = useCommand(api.computeAssessment, { success: t`The computation has started` });
  const isTrial = status === 'trial' || status === 'computing';
  const confirming = (title: string) => ({
    title,
    submitLabel: title,
    subject: name,
    destructive: false,
    onClose,
  });
  const step = (
    label: string,
    form: (label: string) => ReactNode,
    { isMain = true, disabled = false } = {},
  ) => (
    <Button
      variant={isMain ? 'filled' : 'default'}
      disabled={disabled}
      onClick={() => open(form(label))}
    >
      {label}
    </Button>
  );

  return (
    <>
      {status !== 'computing' && (
        <>
          <DownloadButton
            path={`/assessments/${id}/workbook`}
            input={{}}
          >{t`Workbook`}</DownloadButton>
          <LinkButton href={linkTo('assessmentPrint', { id })}>{t`Print the list`}</LinkButton>
        </>
      )}
      {mayRun &&
        isTrial &&
        step(
          t`Remove the trial`,
          (label) => (
            <ConfirmDialog
              {...confirming(label)}
              destructive
              endpoint={api.removeAssessment}
              values={{ id }}
              consequence={t`Its scores are removed. The scheme and the inspection marks stay.`}
              success={t`The trial is removed`}
              onDone={close}
            />
          ),
          { isMain: false },
        )}
      {mayRun && (
        <Button
          variant="default"
          loading={compute.isPending || (progress !== null && !hasFailed)}
          onClick={() => compute.run({ id })}
        >
          {isTrial || status === 'provisional' ? t`Compute again` : t`Compare with the latest data`}
        </Button>
      )}
      {mayRun &&
        status === 'trial' &&
        step(
          t`Publish the result`,
          (label) => (
            <ConfirmDialog
              {...confirming(label)}
              endpoint={api.publishAssessment}
              values={{ id, version }}
              consequence={t`Its scores are frozen, and each operator is told of its own. They may appeal within ${appealDays} working days. This cannot be undone.`}
              success={t`The result is published`}
            />
          ),
          { disabled: !assessment.isOver || assessment.outdated !== null },
        )}
      {mayRun &&
        status === 'published' &&
        step(
          t`Make it final`,
          (label) => (
            <ConfirmDialog
              {...confirming(label)}
              endpoint={api.finaliseAssessment}
              values={{ id }}
              reason={isOpenToAppeal ? 'reason' : undefined}
              consequence={
                isOpenToAppeal
                  ? t`Operators may still appeal until ${appealUntil}. Making it final now ends that, and they see your reason.`
                  : t`Its scores and grades never change again, and grants may be paid on them.`
              }
              success={t`The assessment is final`}
            />
          ),
          { disabled: assessment.waitingAppeals > 0 },
        )}
      {can('station:manage') &&
        status === 'final' &&
        step(t`Set the stars`, (label) => (
          <ConfirmDialog
            {...confirming(label)}
            endpoint={api.setStars}
            values={{ id }}
            consequence={t`Each scored station gets the stars of its score, in place of those that it has.`}
            success={({ changed }) => t`Stations whose stars changed: ${changed}`}
          />
        ))}
      {dialog}
    </>
  );
}
