import { listStatusHistory } from '@evcs/contract/equipment';
import { connectorStatus } from '@evcs/domain/enums';
import { filter, RelatedList } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Span } from './age.tsx';

export function StatusHistory({ of, id }: { of: 'pile' | 'connector'; id: string }) {
  const { t } = useLingui();
  return (
    <RelatedList
      endpoint={listStatusHistory}
      title={t`Status history`}
      fixed={{ of, asset: id }}
      filters={[
        filter.enumeration('status', t`Status`, connectorStatus),
        filter.dayRange(t`Start time`),
      ]}
      columns={(column) => [
        ...(of === 'pile' ? [column.record('connector', t`Connector id`, 'connector')] : []),
        column.status('status', t`Status`, connectorStatus),
        column.time('at', t`Start time`),
        column.time('until', t`End time`),
        column.custom(
          'lasted',
          t`Time in state`,
          ({ at, until }) => until && <Span from={at} to={until} />,
        ),
      ]}
      emptyHint={t`Each change of status that the operator reports is kept here for 400 days.`}
    />
  );
}
