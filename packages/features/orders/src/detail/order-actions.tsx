import { useAccess } from '@evcs/access';
import { watchOrders } from '@evcs/contract/live';
import { acceptHeldBill, cancelHeldBill, closeSilentOrder } from '@evcs/contract/order-changes';
import { getOrder, type OrderDetail } from '@evcs/contract/orders';
import { getPayment, listEntries } from '@evcs/contract/wallets';
import { ConfirmDialog, FormDialog, Live } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, Text } from '@mantine/core';
import { useState } from 'react';
import { isDoubted } from '../doubts.ts';
import { useStopCharge } from '../use-stop-charge.tsx';
import { useCorrectionFields } from './use-correction-fields.ts';

type Choice = 'accept' | 'asItIs' | 'cancel' | 'close';

export function OrderActions({ order }: { order: OrderDetail }) {
  const { t } = useLingui();
  const stop = useStopCharge();
  // The order as it was when the button was pressed: it may change under an open dialog.
  const [chosen, setChosen] = useState<{ choice: Choice; order: OrderDetail }>();
  const choose = (choice: Choice) => () => setChosen({ choice, order });
  const mayCorrect = useAccess().can('order:correct');
  const waitsOn = mayCorrect && order.waitsOn;
  const place = { operatorId: order.operatorId, station: order.station?.id };

  return (
    <>
      <Live endpoint={watchOrders} input={place} reloads={[getOrder, getPayment, listEntries]} />
      {stop.allows(order) && (
        <Button variant="default" onClick={() => stop.ask(order)}>{t`Stop charging`}</Button>
      )}
      {waitsOn === 'silence' && <Button onClick={choose('close')}>{t`Close the order`}</Button>}
      {waitsOn === 'heldBill' && (
        <>
          <Button variant="default" onClick={choose('cancel')}>{t`Cancel the order`}</Button>
          {order.isOnlyUnlikely && (
            <Button variant="default" onClick={choose('asItIs')}>{t`Book as it is`}</Button>
          )}
          <Button onClick={choose('accept')}>{t`Accept and book`}</Button>
        </>
      )}
      {mayCorrect && isDoubted(order) && (
        <>
          <Button variant="default" onClick={choose('accept')}>{t`Correct the bill`}</Button>
          <Button onClick={choose('asItIs')}>{t`Accept as it is`}</Button>
        </>
      )}
      {stop.dialogs}
      {chosen && <DecisionDialog {...chosen} onClose={() => setChosen(undefined)} />}
    </>
  );
}

function DecisionDialog({
  choice,
  order,
  onClose,
}: {
  choice: Choice;
  order: OrderDetail;
  onClose: () => void;
}) {
  const { t } = useLingui();
  const fields = useCorrectionFields(order);
  const values = { id: order.id, billedAt: order.billedAt ?? undefined };

  if (choice === 'asItIs') {
    const title = isDoubted(order) ? t`Accept as it is` : t`Book as it is`;
    return (
      <ConfirmDialog
        endpoint={acceptHeldBill}
        title={title}
        subject={order.holdReason ?? order.orderNo}
        consequence={t`The order counts with the values that the operator sent. The operator and officials can read your reason.`}
        reason="reason"
        values={values}
        destructive={false}
        submitLabel={title}
        success={t`The bill is booked`}
        onClose={onClose}
      />
    );
  }
  if (choice === 'accept') {
    const title = isDoubted(order) ? t`Correct the bill` : t`Accept and book`;
    return (
      <FormDialog
        endpoint={acceptHeldBill}
        title={title}
        fields={fields}
        values={values}
        submitLabel={title}
        success={t`The bill is booked`}
        onClose={onClose}
      >
        <Text fw={600}>{order.holdReason}</Text>
        <Text
          c="dimmed"
          mt={4}
        >{t`Fill in only the values that are wrong. The others stay as the operator sent them.`}</Text>
      </FormDialog>
    );
  }
  const [endpoint, title] =
    choice === 'cancel'
      ? [cancelHeldBill, t`Cancel the order`]
      : [closeSilentOrder, t`Close the order`];
  return (
    <ConfirmDialog
      endpoint={endpoint}
      title={title}
      subject={order.orderNo}
      consequence={t`The order is cancelled and not counted. A different bill that comes later is kept as a conflict. The operator and officials can read your reason.`}
      reason="reason"
      values={values}
      submitLabel={title}
      success={t`The order is cancelled`}
      onClose={onClose}
    />
  );
}
