import { useAccess } from '@evcs/access';
import { paymentsImport } from '@evcs/contract/grant-awards';
import * as api from '@evcs/contract/grant-programmes';
import { isApproved } from '@evcs/domain/grants';
import {
  ConfirmDialog,
  DownloadButton,
  field,
  FormDialog,
  LinkButton,
  useCommand,
  useDialog,
  usePage,
} from '@evcs/ui';
import { TableImportDialog } from '@evcs/ui/imports';
import { useLingui } from '@lingui/react/macro';
import { Button, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { ProgrammeForm } from './programme-form.tsx';
import { PublicityDialog } from './publicity-dialog.tsx';

export function ProgrammeActions({ programme }: { programme: api.ProgrammeDetail }) {
  const { t } = useLingui();
  const { can } = useAccess();
  const { linkTo, close } = usePage();
  const { dialog, open, onClose } = useDialog();
  const { id, version, name, kind, status, mayPlan, computedAt, claimsFrom, claimsUntil } =
    programme;
  const compute = useCommand(api.computeProgramme, { success: t`The computation has started` });
  const titled = (title: string) => ({ title, submitLabel: title, onClose });
  const step = (
    label: string,
    form: (label: string) => ReactNode,
    { isMain = false, disabled = false } = {},
  ) => (
    <Button
      variant={isMain ? 'filled' : 'default'}
      disabled={disabled}
      onClick={() => open(form(label))}
    >
      {label}
    </Button>
  );

  const removal = (label: string) => (
    <ConfirmDialog
      {...titled(label)}
      endpoint={api.removeProgramme}
      values={{ id }}
      subject={name}
      consequence={t`The draft and its estimate are removed.`}
      success={t`The draft is removed`}
      onDone={close}
    />
  );
  const opening = (label: string) => (
    <FormDialog
      {...titled(label)}
      endpoint={api.openProgramme}
      values={{ id, version, claimsFrom, claimsUntil: claimsUntil ?? undefined }}
      fields={[
        field.day('claimsFrom', api.programmeLabels.claimsFrom, {
          half: true,
          placeholder: t`As soon as it can`,
        }),
        field.day('claimsUntil', api.programmeLabels.claimsUntil, { half: true }),
      ]}
      success={t`Operators have been told`}
    >
      <Text c="dimmed">{t`Each operator gets its claims, filled in. From now on only the name, the budget and this window can change. A bill or a station that comes after the window does not count.`}</Text>
    </FormDialog>
  );
  const publicity = (label: string) => (
    <PublicityDialog label={label} programme={programme} onClose={onClose} />
  );
  const approval = (label: string) => (
    <ConfirmDialog
      {...titled(label)}
      destructive={false}
      endpoint={api.approveProgramme}
      values={{ id, version }}
      subject={name}
      consequence={t`The awards are checked once more against the present data, and then frozen for payment. This cannot be undone.`}
      success={t`The programme is approved`}
    />
  );
  const payments = () => (
    <TableImportDialog of={paymentsImport} where={{ programme: id }} onClose={onClose}>
      <Text c="dimmed">{t`Send back the payment list with its references filled in. A row without a reference stays unpaid, and an amount must equal the award.`}</Text>
    </TableImportDialog>
  );

  return (
    <>
      {computedAt && (
        <DownloadButton
          path={`/grant-programmes/${id}/workbook`}
          input={{}}
        >{t`Workbook`}</DownloadButton>
      )}
      {status !== 'draft' && status !== 'open' && (
        <LinkButton href={linkTo('programmePrint', { id })}>{t`Print the list`}</LinkButton>
      )}
      {mayPlan && (
        <>
          {status === 'draft' && step(t`Remove the draft`, removal)}
          <Button
            variant="default"
            loading={compute.isPending || (programme.progress !== null && !programme.hasFailed)}
            onClick={() => compute.run({ id })}
          >
            {t`Compute again`}
          </Button>
          {step(t`Edit`, () => (
            <ProgrammeForm title={name} kind={kind} stored={programme} onClose={onClose} />
          ))}
          {status === 'draft' &&
            step(t`Open it to claims`, opening, { isMain: true, disabled: !computedAt })}
          {status === 'open' && step(t`Move the window`, opening)}
          {status === 'open' && step(t`Publicise`, publicity, { isMain: true })}
        </>
      )}
      {status === 'publicised' &&
        can('grant:approve') &&
        step(t`Approve the programme`, approval, {
          isMain: true,
          disabled: programme.cannotApprove !== null,
        })}
      {isApproved(programme) && can('grant:pay') && (
        <>
          <DownloadButton
            path={`/grant-programmes/${id}/payment-list`}
            input={{ format: 'xlsx' }}
          >{t`Payment list`}</DownloadButton>
          {status === 'approved' && step(t`Import payments`, payments, { isMain: true })}
        </>
      )}
      {dialog}
    </>
  );
}
