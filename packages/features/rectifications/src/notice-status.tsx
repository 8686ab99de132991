import { type Rectification, rectificationLabels as names } from '@evcs/contract/rectifications';
import { noticeStatusLabels } from '@evcs/domain/rectifications';
import { StatusBadge, useText } from '@evcs/ui';
import classes from './notices.module.css';

/** A notice's state, followed by its flags. */
export function NoticeStatus({ notice }: { notice: Rectification }) {
  const text = useText();
  const { label, tone } = noticeStatusLabels[notice.status];
  return (
    <span className={classes.badges}>
      <StatusBadge tone={tone}>{text(label)}</StatusBadge>
      {notice.overdue && <StatusBadge tone="danger">{text(names.overdue)}</StatusBadge>}
      {notice.onTime === false && <StatusBadge tone="warning">{text(names.late)}</StatusBadge>}
      {notice.relapseOf && <StatusBadge tone="danger">{text(names.relapse)}</StatusBadge>}
      {notice.extension === 'asked' && !notice.endedAt && (
        <StatusBadge tone="warning">{text(names.extension)}</StatusBadge>
      )}
    </span>
  );
}
