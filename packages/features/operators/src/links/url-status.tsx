import type { LinkSummary } from '@evcs/contract/links';
import { StatusBadge, useText } from '@evcs/ui';

const statuses = {
  none: { label: { zh: '未填写', en: 'Not given' }, tone: 'neutral' },
  pending: { label: { zh: '待审核', en: 'Awaiting review' }, tone: 'warning' },
  approved: { label: { zh: '已通过', en: 'Approved' }, tone: 'success' },
} as const;

export const urlStatusOptions = Object.entries(statuses).map(([value, { label }]) => ({
  value,
  label,
}));

export function UrlStatus({ link }: { link: LinkSummary }) {
  const text = useText();
  const { label, tone } = statuses[link.urlStatus];
  return <StatusBadge tone={tone}>{text(label)}</StatusBadge>;
}
