import { logResults } from '@evcs/contract/system-log';
import { StatusBadge, useText } from '@evcs/ui';

export function ResultBadge({ succeeded }: { succeeded: boolean }) {
  const text = useText();
  const { label, tone } = logResults[succeeded ? 'succeeded' : 'failed'];
  return <StatusBadge tone={tone}>{text(label)}</StatusBadge>;
}
