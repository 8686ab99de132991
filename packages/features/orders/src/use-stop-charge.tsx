import { useAccess } from '@evcs/access';
import type { OutputOf } from '@evcs/contract/endpoint';
import { stopCharge } from '@evcs/contract/order-changes';
import type { ActiveOrder } from '@evcs/contract/orders';
import { ConfirmDialog, Dialog, Notice } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button } from '@mantine/core';
import { useState } from 'react';

/** Asks for a reason, calls the operator, and shows what it answered. Render `dialogs` once. */
export function useStopCharge() {
  const { t } = useLingui();
  const { can } = useAccess();
  const [order, setOrder] = useState<ActiveOrder>();
  const [reply, setReply] = useState<OutputOf<typeof stopCharge>>();
  const closeReply = () => setReply(undefined);

  const dialogs = (
    <>
      {order && (
        <ConfirmDialog
          endpoint={stopCharge}
          title={t`Stop charging`}
          subject={[order.station?.name, order.orderNo].filter(Boolean).join(' · ')}
          consequence={t`The operator is asked to stop this charge now. What was charged so far is still billed.`}
          reason="reason"
          values={{ id: order.id }}
          submitLabel={t`Stop charging`}
          success={t`The operator has answered`}
          onDone={setReply}
          onClose={() => setOrder(undefined)}
        />
      )}
      {reply && (
        <Dialog
          title={reply.accepted ? t`The operator's answer` : t`The operator refused to stop it`}
          footer={<Button onClick={closeReply} data-autofocus>{t`Got it`}</Button>}
          onClose={closeReply}
        >
          <Notice tone={reply.accepted ? 'success' : 'danger'}>{reply.answer}</Notice>
        </Dialog>
      )}
    </>
  );

  return {
    dialogs,
    ask: setOrder,
    allows: ({ mayStop }: ActiveOrder) => mayStop && can('order:control'),
  };
}
