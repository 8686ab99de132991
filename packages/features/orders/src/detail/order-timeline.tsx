import type { OrderDetail } from '@evcs/contract/orders';
import { orderLogEvent } from '@evcs/domain/enums';
import { Card, EmptyState, Timeline, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';

export function OrderTimeline({ log }: Pick<OrderDetail, 'log'>) {
  const { t } = useLingui();
  const text = useText();
  const events = log.map(({ at, event, note, actor, reason }) => ({
    at,
    title: text(orderLogEvent.label(event)),
    tone: orderLogEvent.tone(event),
    detail: [note, actor, reason].filter(Boolean).join(' · '),
  }));
  return (
    <Card title={t`Order log`}>
      {events.length > 0 ? (
        <Timeline events={events} />
      ) : (
        <EmptyState description={t`The operator has reported only progress so far.`} />
      )}
    </Card>
  );
}
