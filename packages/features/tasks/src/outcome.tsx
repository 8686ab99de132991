import { outcomeLabels, type RunOutcome } from '@evcs/contract/tasks';
import { StatusBadge, useText } from '@evcs/ui';

const tones = {
  running: 'info',
  succeeded: 'success',
  partlyFailed: 'warning',
  failed: 'danger',
  interrupted: 'warning',
} as const;

export function Outcome({ of }: { of: RunOutcome }) {
  const text = useText();
  return <StatusBadge tone={tones[of]}>{text(outcomeLabels[of])}</StatusBadge>;
}
