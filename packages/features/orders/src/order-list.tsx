import { listOrders } from '@evcs/contract/orders';
import { orderStatus, stopReason } from '@evcs/domain/enums';
import { orderSourceLabels, orderSources } from '@evcs/domain/orders';
import { filter, ListPage, usageFigures, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';

const sourceOptions = orderSources.map((value) => ({ value, label: orderSourceLabels[value] }));

export function OrderList() {
  const { t } = useLingui();
  const text = useText();
  return (
    <ListPage
      endpoint={listOrders}
      title={t`Charging orders`}
      filters={[
        filter.search(t`Order number`),
        filter.dayRange(t`End time`),
        ...filter.where(),
        filter.enumeration('status', t`Order status`, orderStatus),
        filter.station(),
        filter.select('source', t`Source`, sourceOptions),
      ]}
      columns={(column) => [
        column.id('orderNo', t`Order number`, {
          link: ({ id }) => ({ kind: 'order', id }),
          maxWidth: 270,
        }),
        column.status('status', t`Order status`, orderStatus),
        column.record('station', t`Station`, 'station', { maxWidth: 200 }),
        column.time('endTime', t`End time`),
        column.duration('durationSeconds', t`Duration`, { hidden: true }),
        column.energy('energyKwh', t`Energy`),
        column.money('electricityFee', t`Electricity fee`),
        column.money('serviceFee', t`Service fee`),
        column.money('totalAmount', t`Total amount`),
        column.place({ maxWidth: 150 }),
        column.operator(),
        column.time('startTime', t`Start time`, { hidden: true }),
        column.id('connectorId', t`Connector id`, { hidden: true }),
        column.money('refundAmount', t`Refunded`, { hidden: true }),
        column.enumeration('stopReason', t`Stop reason`, stopReason, { hidden: true }),
        column.text('holdReason', t`Hold reason`, { hidden: true }),
        column.custom('source', t`Source`, ({ source }) => text(orderSourceLabels[source]), {
          hidden: true,
        }),
      ]}
      figures={({ totals }) => Object.values(usageFigures(totals))}
      emptyHint={t`Orders appear when an operator's feed sends their bills, or when an order file is imported.`}
    />
  );
}
