import { valueLabels } from '@evcs/contract/labels';
import type { LogEntry } from '@evcs/contract/system-log';
import { audienceProfiles } from '@evcs/domain/audiences';
import { useText } from '@evcs/ui';

export function Origin({ audience }: Pick<LogEntry, 'audience'>) {
  const text = useText();
  return text(audience ? audienceProfiles[audience].title : valueLabels.commandLine);
}
