import { connectorStatus, type Enumeration, equipmentStatus, type Tone } from '@evcs/domain/enums';
import type { Text } from '@evcs/domain/text';
import { filter, StatusBadge, useText } from '@evcs/ui';
import { t } from '@lingui/core/macro';

const { removed } = equipmentStatus.code;
const unknown: Text = { zh: '未知', en: 'Unknown' };

export function describeStatus(
  status: number | null,
  of: Enumeration = connectorStatus,
): { label: Text; tone: Tone } {
  if (status === null) return { label: unknown, tone: 'neutral' };
  const source = status === removed ? equipmentStatus : of;
  return { label: source.label(status), tone: source.tone(status) };
}

export function LiveStatus({ status, of }: { status: number | null; of?: Enumeration }) {
  const text = useText();
  const { label, tone } = describeStatus(status, of);
  return <StatusBadge tone={tone}>{text(label)}</StatusBadge>;
}

export const statusFilter = ({ options }: Enumeration) =>
  filter.select('status', t`Status`, [
    ...options.filter(({ value }) => value !== removed),
    { value: 'unknown', label: unknown },
    { value: removed, label: equipmentStatus.label(removed) },
  ]);
