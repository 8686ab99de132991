import { type FeedDay, feedLabels } from '@evcs/contract/workbench';
import {
  type ColumnBuilders,
  formatNumber,
  formatPercent,
  PageLink,
  type Query,
  StatusBadge,
  textOf,
} from '@evcs/ui';
import { t } from '@lingui/core/macro';
import { isSteepFall } from './feed-troubles.ts';

type Compared = Pick<FeedDay, 'orders' | 'weekAgo' | 'change'>;
type Counted = Pick<FeedDay, 'received' | 'refused' | 'held' | 'booked'>;

const right = { align: 'right' } as const;

/** Highlights a fall that is too large to be chance. */
function Change({ change, weekAgo }: Compared) {
  const shown = `${change && change > 0 ? '+' : ''}${formatPercent(change)}`;
  if (change === null || !isSteepFall({ change, weekAgo })) return shown;
  return <StatusBadge tone={change <= -0.5 ? 'danger' : 'warning'}>{shown}</StatusBadge>;
}

export const weekAgoColumns = <Row extends Compared>(
  { custom }: ColumnBuilders<Row>,
  subjectOf: (row: Row) => Query & { day: string },
) => [
  custom(
    'orders',
    textOf(feedLabels.ordersOfTheDay),
    (row) => {
      const { day, ...place } = subjectOf(row);
      const count = formatNumber(row.orders);
      if (!row.orders) return count;
      return (
        <PageLink to="orderList" query={{ ...place, from: day, to: day }}>
          {count}
        </PageLink>
      );
    },
    right,
  ),
  custom('weekAgo', feedLabels.weekAgo, (row) => formatNumber(row.weekAgo), right),
  custom('change', feedLabels.againstWeekAgo, (row) => <Change {...row} />, right),
];

/** Each count that is not zero leads to its messages. */
export function messageColumns<Row extends Counted>(
  { custom }: ColumnBuilders<Row>,
  subjectOf: (row: Row) => { operatorId: string; day: string },
) {
  const counted = (key: keyof Counted, label: string, result?: string) =>
    custom(
      key,
      label,
      (row) => {
        const { operatorId, day } = subjectOf(row);
        const count = formatNumber(row[key]);
        if (!row[key] || key === 'booked') return count;
        const query = { operatorId, from: day, to: day, direction: 'inbound' };
        return (
          <PageLink to="messageList" query={result ? { ...query, result } : query}>
            {count}
          </PageLink>
        );
      },
      right,
    );
  return [
    counted('received', t({ message: 'Received', context: 'count of messages' })),
    counted('refused', t({ message: 'Refused', context: 'count of messages' }), 'refused'),
    counted('held', t({ message: 'Held', context: 'count of bills' }), 'heldOrConflict'),
    counted('booked', t({ message: 'Booked', context: 'count of bills' })),
  ];
}
