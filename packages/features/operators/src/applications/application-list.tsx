import { type Application, listApplications } from '@evcs/contract/applications';
import { labels } from '@evcs/contract/labels';
import { operatorLabels } from '@evcs/contract/operators';
import { userLabels } from '@evcs/contract/users';
import { linkMode, operatorAuditStatus, operatorType } from '@evcs/domain/enums';
import { filter, ListPage, RecordLink, StatusBadge, useDialog, useReloading } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Anchor, Group } from '@mantine/core';
import { ApproveApplication, RejectApplication } from './review-dialogs.tsx';

const { pending, approved } = operatorAuditStatus.code;

export function ApplicationList() {
  const { t } = useLingui();
  useReloading([listApplications], 30);
  const { dialog, open, onClose } = useDialog();

  const verdicts = (application: Application) => (
    <Group gap={12} wrap="nowrap">
      <Anchor
        component="button"
        inherit
        onClick={() => open(<ApproveApplication application={application} onClose={onClose} />)}
      >{t`Approve`}</Anchor>
      <Anchor
        component="button"
        inherit
        onClick={() => open(<RejectApplication application={application} onClose={onClose} />)}
      >{t`Reject`}</Anchor>
      {application.existing && <StatusBadge tone="danger">{t`Id already in use`}</StatusBadge>}
    </Group>
  );

  return (
    <>
      <ListPage
        endpoint={listApplications}
        title={t`Applications for access`}
        filters={[
          filter.search(t`Name, id or username`),
          filter.enumeration('auditStatus', operatorLabels.reviewStatus, operatorAuditStatus),
        ]}
        columns={(column) => [
          column.custom(
            'name',
            operatorLabels.companyName,
            ({ name, operatorId, auditStatus }) =>
              auditStatus === approved ? (
                <RecordLink kind="operator" id={operatorId}>
                  {name}
                </RecordLink>
              ) : (
                name
              ),
            { maxWidth: 200 },
          ),
          column.id('operatorId', 'OperatorID'),
          column.status('auditStatus', operatorLabels.reviewStatus, operatorAuditStatus),
          column.custom(
            'verdict',
            t`Decision`,
            (row) => (row.auditStatus === pending ? verdicts(row) : row.reason),
            { maxWidth: 260 },
          ),
          column.enumeration('type', operatorLabels.operatorType, operatorType),
          column.enumeration('linkMode', operatorLabels.linkMode, linkMode),
          column.id('creditCode', operatorLabels.creditCode, { hidden: true }),
          column.text('applicant', operatorLabels.applicant, { maxWidth: 120 }),
          column.text('phone', labels.phone),
          column.text('username', userLabels.username, { hidden: true }),
          column.text('contact', t`Company contact`, { hidden: true, maxWidth: 200 }),
          column.time('createdAt', operatorLabels.appliedAt),
          column.time('reviewedAt', labels.reviewedAt),
        ]}
        emptyHint={t`Companies apply on the operator window's registration page. Only an account whose scope is everything sees their applications.`}
      />
      {dialog}
    </>
  );
}
