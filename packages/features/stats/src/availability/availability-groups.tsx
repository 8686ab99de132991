import { listAvailability } from '@evcs/contract/availability';
import { labels } from '@evcs/contract/labels';
import { statsLabels } from '@evcs/contract/stats';
import { filter, formatPercent, PageLink, type Query, RelatedList } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { groupQuery, whereOf } from '../stats.ts';

export function AvailabilityGroups({
  by,
  title,
  query,
}: {
  by: 'city' | 'county' | 'operator' | 'station';
  title: string;
  query: Query;
}) {
  const { t } = useLingui();
  const right = { align: 'right' } as const;
  function nameOf({ id, name }: { id: string; name: string }) {
    const group = groupQuery(by, id);
    return group ? (
      <PageLink to="availability" query={{ ...query, ...group }}>
        {name}
      </PageLink>
    ) : (
      name
    );
  }
  return (
    <RelatedList
      endpoint={listAvailability}
      title={title}
      fixed={{ ...whereOf(query), from: query.from, to: query.to, by }}
      filters={by === 'station' ? [filter.search(labels.stationFullName)] : []}
      columns={(column) => [
        column.custom('name', labels.name, nameOf),
        ...(by === 'station' ? [] : [column.number('stations', labels.stations)]),
        column.custom(
          'availability',
          statsLabels.availability,
          (row) => formatPercent(row.availability),
          right,
        ),
        column.custom(
          'unknownShare',
          statsLabels.unknownShare,
          (row) => formatPercent(row.unknownShare),
          right,
        ),
        column.number('downHours', t`Connector hours offline or faulty`, { places: 1 }),
      ]}
      emptyHint={t`Availability is measured every three hours, from the statuses that operators send.`}
    />
  );
}
