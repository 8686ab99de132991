import { listStatusHistory } from '@evcs/contract/equipment';
import { labels } from '@evcs/contract/labels';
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
        filter.enumeration('status', labels.status, connectorStatus),
        filter.dayRange(labels.startTime),
      ]}
      columns={(column) => [
        ...(of === 'pile' ? [column.record('connector', labels.connectorId, 'connector')] : []),
        column.status('status', labels.status, connectorStatus),
        column.time('at', labels.startTime),
        column.time('until', labels.endTime),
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
