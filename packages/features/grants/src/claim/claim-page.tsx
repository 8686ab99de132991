import { useAccess } from '@evcs/access';
import * as api from '@evcs/contract/grant-claims';
import { programmeLabels } from '@evcs/contract/grant-programmes';
import { claimStatusLabels, grantDoubtLabels, isApproved } from '@evcs/domain/grants';
import {
  Card,
  CardSplit,
  ConfirmDialog,
  DetailPage,
  field,
  FormDialog,
  LabelBadge,
  Notice,
  RecordLink,
  useDialog,
  useText,
  yuan,
} from '@evcs/ui';
import { attachmentsField } from '@evcs/ui/attachments';
import { TableImportDialog } from '@evcs/ui/imports';
import { useLingui } from '@lingui/react/macro';
import { Button, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { ClaimAwards } from '../award/award-list.tsx';
import { History, money, transferFields } from '../parts.tsx';
import { nameOfClaim } from './claim-list.tsx';
import { Payees } from './payees.tsx';

interface Props {
  claim: api.ClaimDetail;
}

export function ClaimPage() {
  const { t } = useLingui();
  const text = useText();
  return (
    <DetailPage
      endpoint={api.getClaim}
      name={nameOfClaim}
      subtitle={({ programme, terms }) => (
        <>
          <RecordLink kind="programme" id={programme.id}>
            {programme.name}
          </RecordLink>
          {` · ${terms.from} – ${terms.to}`}
        </>
      )}
      status={({ status }) => <LabelBadge {...claimStatusLabels[status]} />}
      actions={(claim) => <Actions claim={claim} />}
      notice={(claim) => <Standing claim={claim} />}
      figures={({ amount, paidAmount, stations, doubted, terms, eligibleKwh, eligibleKw }) => [
        {
          label: text(programmeLabels.amount),
          value: amount,
          unit: yuan,
          note: isApproved(terms) ? undefined : t`It may change until approval`,
        },
        terms.kind === 'operating'
          ? { label: text(programmeLabels.eligibleKwh), value: eligibleKwh, unit: 'kWh' }
          : { label: text(programmeLabels.eligibleKw), value: eligibleKw, unit: 'kW' },
        { label: text(programmeLabels.stations), value: stations },
        paidAmount === null
          ? { label: text(api.claimLabels.doubted), value: doubted }
          : { label: text(programmeLabels.paidAmount), value: paidAmount, unit: yuan },
      ]}
    >
      {(claim) => (
        <>
          <Card
            title={t`Stations claimed`}
            note={t`Doubts first. Open a station for its sum`}
            flush
          >
            <ClaimAwards claim={claim} />
          </Card>
          <CardSplit>
            <Payees claim={claim} />
            <Card title={text(programmeLabels.history)}>
              <History steps={claim.history} />
            </Card>
          </CardSplit>
        </>
      )}
    </DetailPage>
  );
}

function Standing({
  claim: { status, mayClaim, terms, history, doubts, unpaid, stations },
}: Props) {
  const { t } = useLingui();
  const text = useText();
  const { claimsFrom, claimsUntil } = terms;
  const reason = history.findLast(({ event }) => event === status)?.reason;
  const found = doubts
    .map(({ kind, stations }) => `${text(grantDoubtLabels[kind])} × ${stations}`)
    .join(' · ');
  return (
    <>
      {status === 'unsubmitted' && mayClaim && (
        <Notice tone="info">{t`Check the stations, give the payee's account below, and submit between ${claimsFrom} and ${claimsUntil}.`}</Notice>
      )}
      {status === 'unsubmitted' && terms.isWindowClosed && (
        <Notice tone="info">{t`It was not submitted before the window closed.`}</Notice>
      )}
      {status === 'returned' && (
        <Notice tone="warning">{t`It was returned, to be mended and submitted again: ${reason}`}</Notice>
      )}
      {status === 'rejected' && <Notice tone="danger">{t`It was rejected: ${reason}`}</Notice>}
      {isApproved(terms) && stations > 0 && (
        <Notice tone={unpaid > 0 ? 'info' : 'success'}>
          {unpaid > 0
            ? t`It is approved. Stations that await payment: ${unpaid}.`
            : t`It is paid in full.`}
        </Notice>
      )}
      {found && !isApproved(terms) && <Notice tone="warning">{t`To check: ${found}`}</Notice>}
    </>
  );
}

function Actions({ claim }: Props) {
  const { t } = useLingui();
  const { can } = useAccess();
  const { dialog, open, onClose } = useDialog();
  const { id, version, status, terms, mayClaim, unpaid } = claim;
  const subject = `${nameOfClaim(claim)} · ${money(claim.amount)}`;
  const titled = (title: string) => ({ title, submitLabel: title, onClose });
  const step = (label: string, form: (label: string) => ReactNode, isMain = false) => (
    <Button variant={isMain ? 'filled' : 'default'} onClick={() => open(form(label))}>
      {label}
    </Button>
  );
  const success = t`Your review is recorded`;
  const decision = (endpoint: typeof api.returnClaim, consequence: string) => (label: string) => (
    <ConfirmDialog
      {...titled(label)}
      endpoint={endpoint}
      values={{ id, version }}
      subject={subject}
      consequence={consequence}
      reason="reason"
      success={success}
    />
  );
  const mayDecide = can('grant:review') && !isApproved(terms) && status !== 'unsubmitted';
  const hasDatesToConfirm = claim.doubts.some(({ kind }) => kind === 'unconfirmedDate');

  const readings = () => (
    <TableImportDialog of={api.readingsImport} where={{ claim: id }} onClose={onClose}>
      <Text c="dimmed">{t`Each row names a station, and gives what its grid meter counted in the programme's dates. You can fill in this page's own export. An empty cell takes a reading back.`}</Text>
    </TableImportDialog>
  );
  const submission = (label: string) => (
    <FormDialog
      {...titled(label)}
      endpoint={api.submitClaim}
      values={{ id, attachments: claim.attachments.map((file) => file.id) }}
      fields={[attachmentsField(claim.attachments)]}
      success={t`Your claim is submitted`}
    >
      <Text fw={600}>{subject}</Text>
      <Text c="dimmed">{t`Add the papers that the programme asks for, such as electricity bills. You cannot change the claim afterwards, unless it is returned.`}</Text>
    </FormDialog>
  );
  const review = (label: string) => (
    <FormDialog
      {...titled(label)}
      endpoint={api.reviewClaim}
      values={{ id, version }}
      fields={
        hasDatesToConfirm
          ? [
              field.checkbox(
                'confirmsDates',
                t`I have checked the in-service date of each undecided pile, and confirm it`,
              ),
            ]
          : []
      }
      success={success}
    >
      <Text fw={600}>{subject}</Text>
      <Text c="dimmed">{t`Having reviewed a claim, you cannot approve its programme.`}</Text>
    </FormDialog>
  );
  const payment = (label: string) => (
    <FormDialog
      {...titled(label)}
      endpoint={api.payClaim}
      values={{ id }}
      fields={transferFields()}
      success={t`The payment is recorded`}
    >
      <Text c="dimmed">{t`One reference is recorded for all its awards that have none: ${unpaid}.`}</Text>
    </FormDialog>
  );

  return (
    <>
      {mayClaim && terms.kind === 'operating' && step(t`Import meter readings`, readings)}
      {mayClaim && step(t`Submit the claim`, submission, true)}
      {mayDecide &&
        status !== 'rejected' &&
        step(
          t`Reject the claim`,
          decision(api.rejectClaim, t`Its stations earn nothing in this programme.`),
        )}
      {mayDecide &&
        status !== 'returned' &&
        step(
          t`Return the claim`,
          decision(
            api.returnClaim,
            t`Its operator can mend it and submit it again, also after the window. A publicity under way ends.`,
          ),
        )}
      {mayDecide && status === 'submitted' && step(t`Pass the claim`, review, true)}
      {can('grant:pay') && unpaid > 0 && step(t`Record the payment`, payment, true)}
      {dialog}
    </>
  );
}
