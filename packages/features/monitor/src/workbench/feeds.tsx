import { labels } from '@evcs/contract/labels';
import { feedLabels, listFeeds } from '@evcs/contract/workbench';
import { operatorFreeze } from '@evcs/domain/enums';
import {
  changeQuery,
  filter,
  formatNumber,
  formatTime,
  ListCard,
  PageLink,
  StatusBadge,
  usePage,
  useText,
  useToday,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { DaySelect } from './day-select.tsx';
import { messageColumns, weekAgoColumns } from './feed-columns.tsx';

export function Feeds() {
  const { t } = useLingui();
  const text = useText();
  const { day } = usePage().query;
  const today = useToday();
  const subjectOf = ({ operatorId }: { operatorId: string }) => ({ operatorId, day: day ?? today });
  const title = t`Feed health`;
  const opening = (operatorId: string, health?: string) =>
    changeQuery({ operatorId }, { day, health });

  return (
    <ListCard
      note={t`The steepest fall first. Today is compared with a week ago up to this time.`}
      endpoint={listFeeds}
      title={title}
      fixed={{ day }}
      actions={<DaySelect />}
      filters={[filter.search(labels.nameOrId)]}
      columns={(column) => [
        column.custom(
          'operator',
          labels.operator,
          ({ operatorId, operatorName, frozen }) => (
            <>
              <PageLink to="workbench" query={opening(operatorId)}>
                {operatorName}
              </PageLink>{' '}
              {frozen && (
                <StatusBadge tone="danger">
                  {text(operatorFreeze.label(operatorFreeze.code.frozen))}
                </StatusBadge>
              )}
            </>
          ),
          { maxWidth: 220 },
        ),
        column.custom(
          'lastStatusAt',
          feedLabels.lastStatus,
          ({ sendsFiles, dataUpTo, isSilent, lastStatusAt }) => {
            if (sendsFiles) return `${text(feedLabels.filesUpTo)} ${dataUpTo ?? '—'}`;
            return isSilent ? (
              <StatusBadge tone="danger">{formatTime(lastStatusAt)}</StatusBadge>
            ) : (
              formatTime(lastStatusAt)
            );
          },
        ),
        column.time('lastBillAt', labels.lastBill),
        ...messageColumns(column, subjectOf),
        ...weekAgoColumns(column, subjectOf),
        column.custom(
          'lostStations',
          feedLabels.stationsThatLostBills,
          ({ operatorId, lostStations }) =>
            lostStations > 0 ? (
              <PageLink to="workbench" query={opening(operatorId, 'lost')}>
                <StatusBadge tone="danger">{formatNumber(lostStations)}</StatusBadge>
              </PageLink>
            ) : (
              '0'
            ),
          { align: 'right' },
        ),
      ]}
      emptyHint={t`An operator is listed here once it sends files, or has a feed whose access is on.`}
    />
  );
}
