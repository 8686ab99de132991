import { watchOrders } from '@evcs/contract/live';
import { listActiveOrders } from '@evcs/contract/orders';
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
          filter.search(t`Order number`),
          filter.select('status', t`Order status`, statusOptions),
          ...filter.where(),
          filter.station(),
        ]}
        columns={(column) => [
          column.id('orderNo', t`Order number`, { link: toOrder, maxWidth: 270 }),
          column.status('status', t`Order status`, orderStatus),
          column.record('station', t`Station`, 'station', { maxWidth: 180 }),
          column.time('startTime', t`Start time`),
          column.duration('durationSeconds', t`Duration`),
          column.energy('energyKwh', t`Energy so far`),
          column.number('soc', 'SOC', { unit: '%' }),
          column.number('voltage', t`Voltage`, { unit: 'V', places: 1 }),
          column.number('current', t({ message: 'Current', context: 'electric' }), {
            unit: 'A',
            places: 1,
          }),
          column.money('totalAmount', t`Cost so far`),
          column.time('lastSeenAt', t`Last report`),
          column.record('connector', t`Connector`, 'connector'),
          column.place({ hidden: true }),
          column.operator({ hidden: true }),
        ]}
        figures={({ counts, energyKwh }) => [
          ...counts.map(({ status, orders }) => ({
            label: text(orderStatus.label(status)),
            value: orders,
          })),
          { label: t`Energy so far`, value: energyKwh, unit: 'kWh' },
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
