import { useAccess } from '@evcs/access';
import { queryFor } from '@evcs/api-client';
import { listRectifications } from '@evcs/contract/rectifications';
import { noticeCauseLabels } from '@evcs/domain/rectifications';
import { daysBetween } from '@evcs/domain/time';
import {
  Card,
  Concerns,
  EmptyState,
  LoadingState,
  PageLink,
  QueryFailure,
  usePage,
  useText,
  useToday,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';

const toReply = { view: 'toReply', sort: 'dueOn' } as const;

/** The notices that an operator has yet to answer, the soonest due first. */
export function NoticesDue() {
  const { t } = useLingui();
  const text = useText();
  const today = useToday();
  const { linkTo } = usePage();
  const mayRead = useAccess().can('rectification:read');
  const { data, error, refetch } = useQuery({
    ...queryFor(listRectifications, { ...toReply, pageSize: 10 }),
    enabled: mayRead,
  });
  if (!mayRead) return null;
  const title = t`Notices due`;
  const count = data?.total ?? 0;
  function dueOf(dueOn: string | null) {
    const left = daysBetween(today, dueOn ?? today);
    const days = Math.abs(left);
    if (left < 0) return { tone: 'danger', text: t`Days overdue: ${days}` } as const;
    return { tone: 'warning', text: left === 0 ? t`Due today` : t`Days left: ${days}` } as const;
  }
  return (
    <Card
      title={title}
      actions={
        count > 0 && <PageLink to="rectificationList" query={toReply}>{t`All ${count}`}</PageLink>
      }
    >
      {!data &&
        (error ? <QueryFailure error={error} onRetry={() => void refetch()} /> : <LoadingState />)}
      {data && count === 0 && <EmptyState title={t`No notice waits for a reply`} />}
      {data && count > 0 && (
        <Concerns
          title={title}
          items={data.items.map(({ id, station, operatorName, cause, dueOn }) => ({
            key: id,
            name: station?.name ?? operatorName,
            href: linkTo('rectification', { id }),
            reasons: [dueOf(dueOn), { tone: 'neutral', text: text(noticeCauseLabels[cause]) }],
          }))}
        />
      )}
    </Card>
  );
}
