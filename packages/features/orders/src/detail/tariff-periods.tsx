import { labels } from '@evcs/contract/labels';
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
          column.time('startTime', labels.startTime),
          column.time('endTime', labels.endTime),
          column.number('electricityPrice', t`Electricity price`, perKwh),
          column.number('servicePrice', t`Service price`, perKwh),
          column.energy('energyKwh', labels.energy),
          column.money('electricityFee', labels.electricityFee),
          column.money('serviceFee', labels.serviceFee),
        ]}
      />
    </Card>
  );
}
