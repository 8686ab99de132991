import { assetLabels } from '@evcs/contract/assets';
import { type Enumeration, operatingStatus } from '@evcs/domain/enums';
import { type ServiceState, serviceStateLabels } from '@evcs/domain/register';
import { optionsOf } from '@evcs/domain/text';
import { filter, StatusBadge, textOf, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Group } from '@mantine/core';
import { describeStatus, LiveStatus } from './live/live-status.tsx';

interface AssetStatusProps {
  asset: {
    status: number | null;
    service: ServiceState;
    unlisted?: boolean;
    missingSince?: string | null;
  };
  of?: Enumeration;
}

/** An asset's reported status and, where that does not say it, why the asset is not in service. */
export function AssetStatus({ asset, of }: AssetStatusProps) {
  const { t } = useLingui();
  const text = useText();
  const { status, service, unlisted, missingSince } = asset;
  const { label, tone } = serviceStateLabels[service];
  const repeatsStatus = describeStatus(status, of).label.zh === label.zh;
  const hasLeft = service === 'retired' || service === 'removed';
  return (
    <Group gap={4} wrap="nowrap">
      {/* Nobody reports on a retired asset, so its last status is out of date. */}
      {service !== 'retired' && <LiveStatus status={status} of={of} />}
      {service !== 'inService' && !repeatsStatus && (
        <StatusBadge tone={tone}>{text(label)}</StatusBadge>
      )}
      {missingSince && !hasLeft && (
        <StatusBadge tone="warning">{t({ message: 'Missing', context: 'station' })}</StatusBadge>
      )}
      {unlisted && !hasLeft && (
        <StatusBadge tone="warning">{t`Not in the latest list`}</StatusBadge>
      )}
    </Group>
  );
}

export const serviceFilter = () =>
  filter.select('service', assetLabels.service, optionsOf(serviceStateLabels));

/** A pile's or a connector's own status, which only some operators send. */
export const ownStatusField = (label: string) => ({
  key: 'reportedStatus',
  label,
  render: ({ reportedStatus: code }: { reportedStatus: number }) =>
    code === operatingStatus.code.unknown ? null : (
      <StatusBadge tone={operatingStatus.tone(code)}>
        {textOf(operatingStatus.label(code))}
      </StatusBadge>
    ),
});
