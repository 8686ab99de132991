import { type ImportState, importStates } from '@evcs/contract/imports';
import { StatusBadge, useText } from '@evcs/ui';

export function StateBadge({ state }: { state: ImportState }) {
  const say = useText();
  return <StatusBadge tone={importStates[state].tone}>{say(importStates[state])}</StatusBadge>;
}
