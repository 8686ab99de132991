import { type ImportState, importStates } from '@evcs/contract/imports';
import { StatusBadge, useText } from '@evcs/ui';

export function StateBadge({ state }: { state: ImportState }) {
  const text = useText();
  return <StatusBadge tone={importStates[state].tone}>{text(importStates[state])}</StatusBadge>;
}
