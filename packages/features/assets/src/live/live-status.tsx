import { labels, valueLabels } from '@evcs/contract/labels';
import { connectorStatus, type Enumeration, equipmentStatus, type Tone } from '@evcs/domain/enums';
import type { Text } from '@evcs/domain/text';
import { filter, StatusBadge, useText } from '@evcs/ui';

const { removed } = equipmentStatus.code;
const { unknown } = valueLabels;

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
  filter.select('status', labels.status, [
    ...options.filter(({ value }) => value !== removed),
    { value: 'unknown', label: unknown },
    { value: removed, label: equipmentStatus.label(removed) },
  ]);
