import type { OperatorStanding } from '@evcs/contract/operators';
import { operatorAccessStatus, operatorFreeze } from '@evcs/domain/enums';
import { StatusBadge, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Group } from '@mantine/core';

export const isFrozen = ({ freezeStatus }: OperatorStanding) =>
  freezeStatus === operatorFreeze.code.frozen;

export function Standing({ operator }: { operator: OperatorStanding }) {
  const { t } = useLingui();
  const text = useText();
  const { accessStatus, freezeStatus, liveRequestedAt } = operator;
  return (
    <Group gap={6} wrap="nowrap">
      <StatusBadge tone={operatorAccessStatus.tone(accessStatus)}>
        {text(operatorAccessStatus.label(accessStatus))}
      </StatusBadge>
      {isFrozen(operator) && (
        <StatusBadge tone="danger">{text(operatorFreeze.label(freezeStatus))}</StatusBadge>
      )}
      {liveRequestedAt && <StatusBadge tone="warning">{t`Asked to go live`}</StatusBadge>}
    </Group>
  );
}
