import type { OrderDetail } from '@evcs/contract/orders';
import { Card, LocalTable } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';

const perKwh = { unit: '¥/kWh' };

export function TariffPeriods({
  periods,
  title,
}: Pick<OrderDetail, 'periods'> & { title: string }) {
  const { t } = useLingui();
  return (
    <Card
      title={title}
      note={t`As the operator sent them. The bill's totals are what counts.`}
      flush
    >
      <LocalTable
        title={title}
        rows={periods}
        rowKey={(period) => String(periods.indexOf(period))}
        columns={(column) => [
          column.time('startTime', t`Start time`),
          column.time('endTime', t`End time`),
          column.number('electricityPrice', t`Electricity price`, perKwh),
          column.number('servicePrice', t`Service price`, perKwh),
          column.energy('energyKwh', t`Energy`),
          column.money('electricityFee', t`Electricity fee`),
          column.money('serviceFee', t`Service fee`),
        ]}
      />
    </Card>
  );
}
