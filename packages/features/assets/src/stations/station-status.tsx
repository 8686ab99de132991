import type { Station } from '@evcs/contract/assets';
import { stationStatus } from '@evcs/domain/enums';
import { StatusBadge } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Group } from '@mantine/core';
import { LiveStatus } from '../live/live-status.tsx';

export function StationStatus({ status, missingSince }: Station) {
  const { t } = useLingui();
  return (
    <Group gap={4} wrap="nowrap">
      <LiveStatus status={status} of={stationStatus} />
      {missingSince && (
        <StatusBadge tone="warning">{t({ message: 'Missing', context: 'station' })}</StatusBadge>
      )}
    </Group>
  );
}
