import { labels } from '@evcs/contract/labels';
import { watchOrders } from '@evcs/contract/live';
import { listActiveOrders, orderLabels } from '@evcs/contract/orders';
import { orderStatus } from '@evcs/domain/enums';
import { filter, ListPage, Live, usePage, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { type ComponentType, Suspense } from 'react';
import { toOrder } from '../order-columns.tsx';
import { useStopCharge } from '../use-stop-charge.tsx';

const { created, awaitingBill } = orderStatus.code;
const statusOptions = orderStatus.options.filter(
  ({ value }) => value >= created && value <= awaitingBill,
);

export function ActiveOrders({ Start }: { Start?: ComponentType }) {
  const { t } = useLingui();
  const text = useText();
  const { cityCode, countyCode, operatorId, station } = usePage().query;
  const stop = useStopCharge();
  return (
    <>
      <ListPage
        endpoint={listActiveOrders}
        title={t`Active orders`}
        filters={[
          filter.search(labels.orderNumber),
          filter.select('status', labels.orderStatus, statusOptions),
          ...filter.where(),
          filter.station(),
        ]}
        columns={(column) => [
          column.id('orderNo', labels.orderNumber, { link: toOrder, maxWidth: 270 }),
          column.status('status', labels.orderStatus, orderStatus),
          column.record('station', labels.station, 'station', { maxWidth: 180 }),
          column.time('startTime', labels.startTime),
          column.duration('durationSeconds', orderLabels.duration),
          column.energy('energyKwh', orderLabels.energySoFar),
          column.number('soc', 'SOC', { unit: '%' }),
          column.number('voltage', orderLabels.voltage, { unit: 'V', places: 1 }),
          column.number('current', orderLabels.current, {
            unit: 'A',
            places: 1,
          }),
          column.money('totalAmount', orderLabels.costSoFar),
          column.time('lastSeenAt', labels.lastSeen),
          column.record('connector', labels.connector, 'connector'),
          column.place({ hidden: true }),
          column.operator({ hidden: true }),
        ]}
        figures={({ counts, energyKwh }) => [
          ...counts.map(({ status, orders }) => ({
            label: text(orderStatus.label(status)),
            value: orders,
          })),
          { label: text(orderLabels.energySoFar), value: energyKwh, unit: 'kWh' },
        ]}
        actions={
          <>
            <Live
              endpoint={watchOrders}
              input={{ cityCode, countyCode, operatorId, station }}
              reloads={[listActiveOrders]}
            />
            <Suspense>{Start && <Start />}</Suspense>
          </>
        }
        rowActions={(order) =>
          stop.allows(order) ? [{ label: t`Stop charging`, onClick: () => stop.ask(order) }] : []
        }
        emptyHint={t`A charge is listed here from its operator's first report until its bill arrives.`}
      />
      {stop.dialogs}
    </>
  );
}
