import { type OrderDetail, orderLabels } from '@evcs/contract/orders';
import { bandEnergyLabels, bands } from '@evcs/domain/bands';
import { payChannel } from '@evcs/domain/enums';
import { Card, FieldGrid, KeyFigures, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';

/** What only some operators send: the energy by time of use, the payment and the meter's readings. */
export function OperatorFacts({ order }: { order: OrderDetail }) {
  const { t } = useLingui();
  const text = useText();
  const { bandKwh, paidAmount, paidAt, discount, meter } = order;
  const hasPayment = (paidAmount ?? paidAt ?? discount ?? order.payChannel) !== null;
  return (
    <>
      {bandKwh && (
        <Card title={t`Energy by time of use`}>
          <KeyFigures
            figures={bands.map((band) => ({
              label: text(bandEnergyLabels[band]),
              value: bandKwh[band],
              unit: 'kWh',
            }))}
          />
        </Card>
      )}
      {hasPayment && (
        <Card
          title={t`Payment to the operator`}
          note={t`As the operator sent it. Statistics count the total.`}
        >
          <FieldGrid
            record={order}
            fields={(field) => [
              field.money('paidAmount', orderLabels.paidAmount),
              field.enumeration('payChannel', orderLabels.payChannel, payChannel),
              field.time('paidAt', t`Paid at`),
              field.text('discount', t`Discount`),
            ]}
          />
        </Card>
      )}
      {meter && (
        <Card title={t`Meter readings`}>
          <FieldGrid
            record={meter}
            fields={(field) => [
              field.energy('startKwh', t`At the start`),
              field.energy('endKwh', t`At the end`),
            ]}
          />
        </Card>
      )}
    </>
  );
}
