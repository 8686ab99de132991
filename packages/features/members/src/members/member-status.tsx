import { memberStatuses } from '@evcs/contract/members';
import { StatusBadge, useText } from '@evcs/ui';

export function MemberStatus({ disabled }: { disabled: boolean }) {
  const text = useText();
  const { tone, label } = memberStatuses[disabled ? 'disabled' : 'active'];
  return <StatusBadge tone={tone}>{text(label)}</StatusBadge>;
}
