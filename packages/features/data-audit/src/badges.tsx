import type { AuditFinding } from '@evcs/contract/audit-findings';
import { auditStatusLabels } from '@evcs/domain/audit-findings';
import { noticeStatusLabels } from '@evcs/domain/rectifications';
import { LabelBadge, RecordLink } from '@evcs/ui';

export const FindingStatus = ({ status }: Pick<AuditFinding, 'status'>) => (
  <LabelBadge {...auditStatusLabels[status]} />
);

export function NoticeLink({ id, number, status }: NonNullable<AuditFinding['notice']>) {
  return (
    <>
      <RecordLink kind="rectification" id={id}>
        {number}
      </RecordLink>{' '}
      <LabelBadge {...noticeStatusLabels[status]} />
    </>
  );
}
