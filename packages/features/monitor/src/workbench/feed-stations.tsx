import { labels } from '@evcs/contract/labels';
import { feedLabels, listFeedStations } from '@evcs/contract/workbench';
import { fewestOrders, stationHealthProfiles } from '@evcs/domain/feed-health';
import { changeQuery, filter, ListCard, StatusBadge, usePage, useText, useToday } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Group, SegmentedControl } from '@mantine/core';
import { DaySelect } from './day-select.tsx';
import { weekAgoColumns } from './feed-columns.tsx';

const troubles = ['lost', 'dropped'] as const;

export function FeedStations({ operatorId }: { operatorId: string }) {
  const { t } = useLingui();
  const text = useText();
  const today = useToday();
  const { query, setQuery } = usePage();
  const health = troubles.find((trouble) => trouble === query.health);
  const title = t`Bills by station`;
  const { lost } = fewestOrders;

  return (
    <ListCard
      note={t`Lost: none, although a charge has ended or there were ${lost} or more a week ago. Dropped: under half, and beyond chance.`}
      key={`${health} ${query.day}`}
      endpoint={listFeedStations}
      title={title}
      fixed={{ operatorId, day: query.day, health }}
      filters={[filter.search(labels.nameOrId)]}
      actions={
        <Group gap={8} justify="flex-end">
          <SegmentedControl
            aria-label={text(feedLabels.bills)}
            value={health ?? ''}
            data={[
              { value: '', label: t`All stations` },
              ...troubles.map((value) => ({
                value,
                label: text(stationHealthProfiles[value].label),
              })),
            ]}
            onChange={(value) => setQuery(changeQuery(query, { health: value }))}
          />
          <DaySelect />
        </Group>
      }
      columns={(column) => [
        column.text('name', labels.station, {
          link: ({ id }) => ({ kind: 'station', id }),
          maxWidth: 280,
        }),
        column.id('stationId', labels.stationId),
        column.place(),
        column.custom('health', feedLabels.bills, (row) => {
          const { tone, label } = stationHealthProfiles[row.health];
          return <StatusBadge tone={tone}>{text(label)}</StatusBadge>;
        }),
        ...weekAgoColumns(column, ({ id }) => ({ station: id, day: query.day ?? today })),
        column.time('lastOrderAt', feedLabels.lastOrder),
      ]}
      emptyHint={
        health
          ? t`No station is in this state on this day.`
          : t`Stations appear when the operator pushes them, or the platform pulls them.`
      }
    />
  );
}
