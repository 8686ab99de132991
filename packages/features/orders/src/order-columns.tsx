import { labels } from '@evcs/contract/labels';
import { type Order, orderLabels } from '@evcs/contract/orders';
import { orderStatus, stopReason } from '@evcs/domain/enums';
import { orderSourceLabels } from '@evcs/domain/orders';
import { type ColumnBuilders, StatusBadge, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Group } from '@mantine/core';
import { isDoubted } from './doubts.ts';

export const toOrder = ({ id }: { id: string }) => ({ kind: 'order' as const, id });

export function OrderStatus(order: Pick<Order, 'status' | 'hasConflict' | 'holdReason'>) {
  const { status, hasConflict } = order;
  const { t } = useLingui();
  const text = useText();
  return (
    <Group gap={6} wrap="nowrap">
      <StatusBadge tone={orderStatus.tone(status)}>{text(orderStatus.label(status))}</StatusBadge>
      {hasConflict && <StatusBadge tone="warning">{t`Bill conflict`}</StatusBadge>}
      {isDoubted(order) && <StatusBadge tone="warning">{t`Bill in doubt`}</StatusBadge>}
    </Group>
  );
}

/** A list inside an asset's detail already says where its orders are. */
export function useOrderColumns({ withinAsset = false } = {}) {
  const text = useText();
  const hidden = true;
  return (column: ColumnBuilders<Order>) => [
    column.id('orderNo', labels.orderNumber, { link: toOrder, maxWidth: 270 }),
    column.custom('status', labels.orderStatus, (order) => <OrderStatus {...order} />),
    column.record('station', labels.station, 'station', { maxWidth: 200, hidden: withinAsset }),
    column.record('connector', labels.connector, 'connector', { hidden: !withinAsset }),
    column.time('endTime', labels.endTime),
    column.duration('durationSeconds', orderLabels.duration, { hidden: !withinAsset }),
    column.energy('energyKwh', labels.energy),
    column.money('electricityFee', labels.electricityFee),
    column.money('serviceFee', labels.serviceFee),
    column.money('totalAmount', labels.total),
    column.place({ maxWidth: 150, hidden: withinAsset }),
    column.operator({ hidden: withinAsset }),
    column.time('startTime', labels.startTime, { hidden }),
    column.id('connectorId', labels.connectorId, { hidden }),
    column.money('refundAmount', labels.refund, { hidden }),
    column.enumeration('stopReason', orderLabels.stopReason, stopReason, { hidden }),
    column.text('holdReason', orderLabels.holdReason, { hidden }),
    column.custom('source', orderLabels.source, ({ source }) => text(orderSourceLabels[source]), {
      hidden,
    }),
  ];
}
