import { useAccess } from '@evcs/access';
import {
  askAboutAuditFinding,
  type AuditFindingDetail,
  clearAuditFinding,
  confirmAuditFinding,
  reopenAuditFinding,
} from '@evcs/contract/audit-findings';
import { labels } from '@evcs/contract/labels';
import { mayTakeStep } from '@evcs/domain/audit-findings';
import { field, FormDialog, useDialog } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, Text } from '@mantine/core';

export function FindingActions({ finding }: { finding: AuditFindingDetail }) {
  const { t } = useLingui();
  const { can } = useAccess();
  const { dialog, open, onClose } = useDialog();
  if (!can('audit-finding:decide')) return null;
  const { id, version, status, month, summary, notice } = finding;
  const isAsked = notice !== null && notice.status !== 'closed' && notice.status !== 'withdrawn';

  const decisions = [
    {
      step: 'cleared',
      endpoint: clearAuditFinding,
      label: t`Clear the finding`,
      effect: t`Clear it if the figures are true. Only new evidence reopens it. The operator can read your reason.`,
    },
    {
      step: 'confirmed',
      endpoint: confirmAuditFinding,
      label: t`Confirm the finding`,
      effect: t`Confirm it if the figures are false. Its orders are kept as they stand, and no statistic changes. The operator can read your reason.`,
    },
    {
      step: 'reopened',
      endpoint: reopenAuditFinding,
      label: t`Reopen the finding`,
      effect: t`It is judged again by the present orders and rules, and lapses if its evidence has gone.`,
    },
  ] as const;

  const ask = (
    <FormDialog
      endpoint={askAboutAuditFinding}
      title={t`Ask the operator`}
      fields={[field.longText('demand', t`What the operator must explain`)]}
      values={{
        id,
        demand: t`The data audit of ${month} found: ${summary}. Check the orders concerned, and send your explanation with the original records.`,
      }}
      submitLabel={t`Ask the operator`}
      success={t`The operator has been asked`}
      onClose={onClose}
    >
      <Text c="dimmed">{t`This issues a rectification notice. If the station has an open one about the audit, the finding joins that.`}</Text>
    </FormDialog>
  );

  return (
    <>
      {mayTakeStep('asked', status) && !isAsked && can('rectification:issue') && (
        <Button variant="default" onClick={() => open(ask)}>{t`Ask the operator`}</Button>
      )}
      {decisions
        .filter(({ step }) => mayTakeStep(step, status))
        .map(({ step, endpoint, label, effect }) => (
          <Button
            key={step}
            variant={step === 'confirmed' ? 'filled' : 'default'}
            onClick={() =>
              open(
                <FormDialog
                  endpoint={endpoint}
                  title={label}
                  fields={[field.longText('reason', labels.reason)]}
                  values={{ id, version }}
                  submitLabel={label}
                  success={t`The decision is recorded`}
                  onClose={onClose}
                >
                  <Text c="dimmed">{effect}</Text>
                </FormDialog>,
              )
            }
          >
            {label}
          </Button>
        ))}
      {dialog}
    </>
  );
}
