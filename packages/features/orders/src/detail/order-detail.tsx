import { labels } from '@evcs/contract/labels';
import { memberLabels } from '@evcs/contract/members';
import { getOrder, type OrderDetail as Detail, orderLabels } from '@evcs/contract/orders';
import { stopReason } from '@evcs/domain/enums';
import { orderSourceLabels } from '@evcs/domain/orders';
import {
  Card,
  CardSplit,
  DetailPage,
  FieldGrid,
  type Figure,
  RecordLink,
  useText,
  yuan,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { type ComponentType, Suspense } from 'react';
import { useDisputeColumns } from '../disputes/dispute-columns.tsx';
import { OrderStatus } from '../order-columns.tsx';
import { ChargeCurve } from './charge-curve.tsx';
import { OperatorFacts } from './operator-facts.tsx';
import { OrderActions } from './order-actions.tsx';
import { OrderTimeline } from './order-timeline.tsx';
import { OrderTrouble } from './order-trouble.tsx';
import { OtherBill } from './other-bill.tsx';
import { TariffPeriods } from './tariff-periods.tsx';

interface Slots {
  /** Shows the order's member and payment. `order` is the order's `id`. */
  Payment?: ComponentType<{ order: string }>;
}

export function OrderDetail({ Payment }: Slots) {
  const { t } = useLingui();
  const text = useText();

  const figures = (order: Detail): Figure[] =>
    order.billedAt
      ? [
          { label: text(labels.energy), value: order.energyKwh, unit: 'kWh' },
          { label: text(labels.electricityFee), value: order.electricityFee, unit: yuan },
          { label: text(labels.serviceFee), value: order.serviceFee, unit: yuan },
          { label: text(labels.total), value: order.totalAmount, unit: yuan },
        ]
      : [
          { label: text(orderLabels.energySoFar), value: order.energyKwh, unit: 'kWh' },
          { label: text(orderLabels.costSoFar), value: order.totalAmount, unit: yuan },
          { label: 'SOC', value: order.soc, unit: '%' },
          { label: text(orderLabels.voltage), value: order.voltage, unit: 'V', places: 1 },
          {
            label: text(orderLabels.current),
            value: order.current,
            unit: 'A',
            places: 1,
          },
        ];

  return (
    <DetailPage
      endpoint={getOrder}
      name={({ orderNo }) => orderNo}
      subtitle={({ operatorName, station }) =>
        [operatorName, station?.name].filter(Boolean).join(' · ')
      }
      status={(order) => <OrderStatus {...order} />}
      actions={(order) => <OrderActions order={order} />}
      notice={(order) => <OrderTrouble order={order} />}
      figures={figures}
      fields={(field) => [
        field.id('orderNo', labels.orderNumber),
        field.operator(),
        field.custom('station', labels.station, ({ station, namedStation }) =>
          station ? (
            <RecordLink kind="station" id={station.id}>
              {station.name}
            </RecordLink>
          ) : (
            namedStation
          ),
        ),
        field.custom('connector', labels.connector, ({ connector, connectorId }) =>
          connector ? (
            <RecordLink kind="connector" id={connector.id}>
              {connector.name}
            </RecordLink>
          ) : (
            connectorId
          ),
        ),
        field.place(),
        field.time('startTime', labels.startTime),
        field.time('endTime', labels.endTime),
        field.duration('durationSeconds', orderLabels.duration),
        field.enumeration('stopReason', orderLabels.stopReason, stopReason),
        field.text('stopCause', orderLabels.stopCause),
        field.custom('source', orderLabels.source, ({ source }) => text(orderSourceLabels[source])),
        field.money('refundAmount', labels.refund),
        field.time('lastSeenAt', t`Latest news`),
      ]}
    >
      {(order) => <OrderCards order={order} Payment={Payment} />}
    </DetailPage>
  );
}

function OrderCards({ order, Payment }: Slots & { order: Detail }) {
  const { t } = useLingui();
  const disputeFields = useDisputeColumns();
  const { conflicts, customer, dispute, periods } = order;
  const bills = (isWaiting: boolean) =>
    conflicts
      .filter(({ state }) => (state === 'waiting') === isWaiting)
      .map((bill) => <OtherBill key={bill.id} order={order} bill={bill} />);
  return (
    <>
      {bills(true)}
      <Suspense>{Payment && <Payment key={order.status} order={order.id} />}</Suspense>
      <CardSplit>
        <ChargeCurve samples={order.samples} />
        <OrderTimeline log={order.log} orderNo={order.orderNo} />
      </CardSplit>
      <OperatorFacts order={order} />
      {periods.length > 0 && <TariffPeriods periods={periods} title={t`Tariff periods`} />}
      {dispute && (
        <Card title={t`Disputes`}>
          <FieldGrid record={dispute} fields={disputeFields} />
        </Card>
      )}
      {customer && (
        <Card title={t`Customer`} note={t`Masked`}>
          <FieldGrid
            record={customer}
            fields={(field) => [
              field.text('phone', labels.phone),
              field.text('plate', memberLabels.licencePlate),
              field.text('vin', labels.vin),
            ]}
          />
        </Card>
      )}
      {bills(false)}
    </>
  );
}
