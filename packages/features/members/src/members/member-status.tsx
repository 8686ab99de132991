import { StatusBadge, useText } from '@evcs/ui';

const active = { value: 'active', label: { zh: '正常', en: 'Active' }, tone: 'success' } as const;
const stopped = {
  value: 'disabled',
  label: { zh: '已停用', en: 'Disabled' },
  tone: 'neutral',
} as const;

export const statusOptions = [active, stopped];

export function MemberStatus({ disabled }: { disabled: boolean }) {
  const text = useText();
  const { tone, label } = disabled ? stopped : active;
  return <StatusBadge tone={tone}>{text(label)}</StatusBadge>;
}
