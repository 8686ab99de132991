import type { Message } from '@evcs/contract/messages';
import { interfaceLabels, messageResultProfiles } from '@evcs/domain/messages';
import { RecordLink, StatusBadge, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Group } from '@mantine/core';

export function useInterfaceLabel() {
  const { t } = useLingui();
  const text = useText();
  return (name: string) => {
    const label = interfaceLabels.get(name);
    return label ? text(label) : t`Unknown interface`;
  };
}

export function ResultBadge({ result, replayTime }: Pick<Message, 'result' | 'replayTime'>) {
  const { t } = useLingui();
  const text = useText();
  const { label, tone } = messageResultProfiles[result];
  if (replayTime) return <StatusBadge tone="info">{t`Replayed`}</StatusBadge>;
  return <StatusBadge tone={tone}>{text(label)}</StatusBadge>;
}

export function Sender({ operatorId, operatorName, verified }: Message) {
  const { t } = useLingui();
  return (
    <Group gap={6} wrap="nowrap">
      {!verified && <StatusBadge tone="neutral">{t`Unverified`}</StatusBadge>}
      {operatorId && (
        <RecordLink kind="operator" id={operatorId}>
          {operatorName}
        </RecordLink>
      )}
    </Group>
  );
}
