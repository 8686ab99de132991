import {
  availabilityLabels,
  type IdleConnector,
  listLongOffline,
  listZeroEnergy,
} from '@evcs/contract/availability';
import { labels } from '@evcs/contract/labels';
import { connectorStatus } from '@evcs/domain/enums';
import { filter, type Query, RelatedList, StatusBadge, useDraftNotice } from '@evcs/ui';
import { t } from '@lingui/core/macro';

/** The long-offline and zero-energy lists, as tabs of a card. */
export const idleSections = (where: Query) =>
  [
    {
      endpoint: listLongOffline,
      label: t`Long offline`,
      since: t`Down since`,
      emptyHint: t`No connector is known to have been offline or faulty for that long.`,
    },
    {
      endpoint: listZeroEnergy,
      label: t`Zero energy`,
      since: t`Last delivered energy`,
      emptyHint: t`No connector in service is known to have gone without energy for that long.`,
    },
  ].map((list) => ({
    key: list.endpoint.path,
    label: list.label,
    content: <IdleList key={JSON.stringify(where)} {...list} where={where} />,
  }));

interface IdleListProps {
  endpoint: typeof listLongOffline | typeof listZeroEnergy;
  label: string;
  since: string;
  emptyHint: string;
  where: Query;
}

function IdleList({ endpoint, label, since, emptyHint, where }: IdleListProps) {
  const cause = endpoint === listLongOffline ? 'longOffline' : 'zeroEnergy';
  const rowActions = useDraftNotice().rowActionsOf(({ id, station }: IdleConnector) => ({
    station: station.id,
    connector: id,
    cause,
  }));
  return (
    <RelatedList
      endpoint={endpoint}
      title={label}
      fixed={where}
      filters={[filter.search(t`Station name or connector id`)]}
      columns={(column) => [
        column.id('connectorId', labels.connectorId, {
          link: ({ id }) => ({ kind: 'connector', id }),
        }),
        column.record('station', labels.station, 'station'),
        column.place(),
        column.operator(),
        column.status('status', labels.status, connectorStatus),
        ...(endpoint === listLongOffline
          ? [
              column.custom(
                'stillCharging',
                availabilityLabels.stillCharging,
                ({ stillCharging }) =>
                  stillCharging ? (
                    <StatusBadge tone="info">{t`Still charging: its reporting is broken`}</StatusBadge>
                  ) : null,
              ),
            ]
          : []),
        column.time('since', since),
        column.number('days', availabilityLabels.days),
      ]}
      emptyHint={emptyHint}
      rowActions={rowActions}
    />
  );
}
