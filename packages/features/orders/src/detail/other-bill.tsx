import { Can } from '@evcs/access';
import { acceptConflict, dismissConflict } from '@evcs/contract/order-changes';
import type { OrderDetail } from '@evcs/contract/orders';
import { Card, ConfirmDialog, FormDialog, formatTime } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, Group, Text } from '@mantine/core';
import { useState } from 'react';
import { BillComparison } from './bill-comparison.tsx';
import { TariffPeriods } from './tariff-periods.tsx';
import { useCorrectionFields } from './use-correction-fields.ts';

interface OtherBillProps {
  order: OrderDetail;
  bill: OrderDetail['conflicts'][number];
}

/** A bill that is kept beside the order's own, and what became of it. */
export function OtherBill({ order, bill }: OtherBillProps) {
  const { t } = useLingui();
  // An accepted bill has become the order's own, and the order's log already shows that.
  if (bill.state === 'accepted') return null;
  const title = {
    waiting: t`Conflicting bill`,
    dismissed: t`Dismissed bill`,
    replaced: t`Replaced bill`,
  }[bill.state];
  const time = formatTime(bill.receivedAt);
  const own = { ...order, stationName: order.station?.name ?? order.namedStation };
  const hasOtherPeriods =
    bill.periods.length > 0 && JSON.stringify(bill.periods) !== JSON.stringify(order.periods);
  return (
    <>
      <Card
        title={title}
        note={t`Received ${time}`}
        actions={
          bill.state === 'waiting' && (
            <Can permission="order:correct">
              <ConflictActions order={order} bill={bill} />
            </Can>
          )
        }
      >
        {bill.reason && <Text mb={8}>{`${formatTime(bill.decidedAt)} · ${bill.reason}`}</Text>}
        <BillComparison own={own} other={bill} otherTitle={title} />
      </Card>
      {hasOtherPeriods && (
        <TariffPeriods periods={bill.periods} title={t`${title}: its tariff periods differ`} />
      )}
    </>
  );
}

function ConflictActions({ order, bill }: OtherBillProps) {
  const { t } = useLingui();
  const [choice, setChoice] = useState<'accept' | 'dismiss'>();
  const fields = useCorrectionFields(bill);
  const dialog = {
    values: { id: order.id, conflictId: bill.id },
    onClose: () => setChoice(undefined),
  };
  return (
    <Group gap={8}>
      <Button variant="default" onClick={() => setChoice('dismiss')}>{t`Dismiss this bill`}</Button>
      <Button onClick={() => setChoice('accept')}>{t`Accept this bill`}</Button>
      {choice === 'accept' && (
        <FormDialog
          {...dialog}
          endpoint={acceptConflict}
          title={t`Accept this bill`}
          fields={fields}
          submitLabel={t`Accept and book`}
          success={t`The bill is booked`}
        >
          <Text fw={600}>{t`It takes the place of the order's bill, in the statistics too.`}</Text>
          <Text
            c="dimmed"
            mt={4}
          >{t`Fill in only the values that are wrong. The others stay as the operator sent them.`}</Text>
        </FormDialog>
      )}
      {choice === 'dismiss' && (
        <ConfirmDialog
          {...dialog}
          endpoint={dismissConflict}
          title={t`Dismiss this bill`}
          subject={order.orderNo}
          consequence={t`The order stays as it is, also if this bill comes again. The operator and officials can read your reason.`}
          reason="reason"
          submitLabel={t`Dismiss this bill`}
          success={t`The bill is dismissed`}
        />
      )}
    </Group>
  );
}
