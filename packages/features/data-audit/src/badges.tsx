import type { AuditFinding } from '@evcs/contract/audit-findings';
import { auditStatusLabels } from '@evcs/domain/audit-findings';
import { noticeStatusLabels } from '@evcs/domain/rectifications';
import { RecordLink, StatusBadge, useText } from '@evcs/ui';

export function FindingStatus({ status }: Pick<AuditFinding, 'status'>) {
  const { label, tone } = auditStatusLabels[status];
  return <StatusBadge tone={tone}>{useText()(label)}</StatusBadge>;
}

export function NoticeLink({ id, number, status }: NonNullable<AuditFinding['notice']>) {
  const { label, tone } = noticeStatusLabels[status];
  return (
    <>
      <RecordLink kind="rectification" id={id}>
        {number}
      </RecordLink>{' '}
      <StatusBadge tone={tone}>{useText()(label)}</StatusBadge>
    </>
  );
}
