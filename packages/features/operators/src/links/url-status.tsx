import { type LinkSummary, urlStatuses } from '@evcs/contract/links';
import { StatusBadge, useText } from '@evcs/ui';

export function UrlStatus({ link }: { link: LinkSummary }) {
  const text = useText();
  const { label, tone } = urlStatuses[link.urlStatus];
  return <StatusBadge tone={tone}>{text(label)}</StatusBadge>;
}
