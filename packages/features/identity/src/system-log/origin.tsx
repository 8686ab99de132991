import type { LogEntry } from '@evcs/contract/system-log';
import { audienceProfiles } from '@evcs/domain/audiences';
import { useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';

export function Origin({ audience }: Pick<LogEntry, 'audience'>) {
  const { t } = useLingui();
  const text = useText();
  return audience ? text(audienceProfiles[audience].title) : t`Command line`;
}
