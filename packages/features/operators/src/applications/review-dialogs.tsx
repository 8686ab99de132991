import {
  type Application,
  approveApplication,
  rejectApplication,
  revealApplication,
} from '@evcs/contract/applications';
import { labels } from '@evcs/contract/labels';
import { operatorLabels } from '@evcs/contract/operators';
import { linkMode, operatorType } from '@evcs/domain/enums';
import { ConfirmDialog, field, FieldGrid, FormDialog, Notice, useCommand } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Anchor, Stack } from '@mantine/core';
import { useState } from 'react';

interface ReviewProps {
  application: Application;
  onClose: () => void;
}

function Particulars({ application }: Pick<ReviewProps, 'application'>) {
  const { t } = useLingui();
  const [whole, setWhole] = useState<Pick<Application, 'phone' | 'contact'>>();
  const reveal = useCommand(revealApplication, {
    success: t`This viewing was recorded in the system log`,
    onDone: setWhole,
  });
  return (
    <FieldGrid
      record={{ ...application, ...whole }}
      fields={(column) => [
        column.text('name', operatorLabels.companyName),
        column.id('operatorId', 'OperatorID'),
        column.id('creditCode', operatorLabels.creditCode),
        column.enumeration('type', operatorLabels.operatorType, operatorType),
        column.enumeration('linkMode', operatorLabels.linkMode, linkMode),
        column.text('contact', t`Company contact`),
        column.custom(
          'applicant',
          operatorLabels.applicant,
          (row) => `${row.applicant} (${row.username})`,
        ),
        column.custom('phone', labels.phone, ({ id, phone }) => (
          <>
            {phone}
            {!whole && (
              <Anchor
                component="button"
                type="button"
                inherit
                ml={8}
                onClick={() => reveal.run({ id })}
              >{t`Show whole number`}</Anchor>
            )}
          </>
        )),
      ]}
    />
  );
}

export function ApproveApplication({ application, onClose }: ReviewProps) {
  const { t } = useLingui();
  const { id, existing } = application;
  const name = [existing?.name, existing?.creditCode].filter(Boolean).join(' · ');
  const confirmation = field.checkbox(
    'joinExisting',
    t`I have checked that the applicant works for that operator`,
  );
  return (
    <FormDialog
      endpoint={approveApplication}
      values={{ id }}
      title={t`Approve the application`}
      width={620}
      fields={existing ? [confirmation] : []}
      submitLabel={t`Approve`}
      success={t`The application was approved`}
      onClose={onClose}
    >
      <Stack gap={16}>
        <Particulars application={application} />
        {existing ? (
          <Notice tone="warning">{t`This OperatorID already belongs to ${name}. Approving gives the applicant all of that operator's data and keys.`}</Notice>
        ) : (
          <Notice tone="info">{t`The company is admitted in the testing state, and the applicant can sign in to the operator window for its keys.`}</Notice>
        )}
      </Stack>
    </FormDialog>
  );
}

export function RejectApplication({ application: { id, name, operatorId }, onClose }: ReviewProps) {
  const { t } = useLingui();
  return (
    <ConfirmDialog
      endpoint={rejectApplication}
      values={{ id }}
      title={t`Reject the application`}
      subject={`${name} (${operatorId})`}
      consequence={t`The applicant reads your reason on signing in, and can apply again.`}
      reason="reason"
      submitLabel={t`Reject`}
      success={t`The application was rejected`}
      onClose={onClose}
    />
  );
}
