import type { OrderDetail } from '@evcs/contract/orders';
import { orderLogEvent } from '@evcs/domain/enums';
import { Card, EmptyState, PageLink, Timeline, usePage, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';

export function OrderTimeline({ log, orderNo }: Pick<OrderDetail, 'log' | 'orderNo'>) {
  const { t } = useLingui();
  const text = useText();
  const hasMessages = usePage().linkTo('messageList') !== undefined;
  const events = log.map(({ at, event, note, actor, reason }) => ({
    at,
    title: text(orderLogEvent.label(event)),
    tone: orderLogEvent.tone(event),
    detail: [note, actor, reason].filter(Boolean).join(' · '),
  }));
  return (
    <Card
      title={t`Order log`}
      actions={
        hasMessages && (
          <PageLink to="messageList" query={{ q: orderNo }}>{t`View messages`}</PageLink>
        )
      }
    >
      {events.length > 0 ? (
        <Timeline events={events} />
      ) : (
        <EmptyState description={t`The operator has reported only progress so far.`} />
      )}
    </Card>
  );
}
