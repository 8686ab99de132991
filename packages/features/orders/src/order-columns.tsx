import type { Order } from '@evcs/contract/orders';
import { orderStatus, stopReason } from '@evcs/domain/enums';
import { orderSourceLabels } from '@evcs/domain/orders';
import { type ColumnBuilders, StatusBadge, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Group } from '@mantine/core';

export const toOrder = ({ id }: { id: string }) => ({ kind: 'order' as const, id });

export function OrderStatus({ status, hasConflict }: Pick<Order, 'status' | 'hasConflict'>) {
  const { t } = useLingui();
  const text = useText();
  return (
    <Group gap={6} wrap="nowrap">
      <StatusBadge tone={orderStatus.tone(status)}>{text(orderStatus.label(status))}</StatusBadge>
      {hasConflict && <StatusBadge tone="warning">{t`Bill conflict`}</StatusBadge>}
    </Group>
  );
}

/** A list inside an asset's detail already says where its orders are. */
export function useOrderColumns({ withinAsset = false } = {}) {
  const { t } = useLingui();
  const text = useText();
  const hidden = true;
  return (column: ColumnBuilders<Order>) => [
    column.id('orderNo', t`Order number`, { link: toOrder, maxWidth: 270 }),
    column.custom('status', t`Order status`, (order) => <OrderStatus {...order} />),
    column.record('station', t`Station`, 'station', { maxWidth: 200, hidden: withinAsset }),
    column.record('connector', t`Connector`, 'connector', { hidden: !withinAsset }),
    column.time('endTime', t`End time`),
    column.duration('durationSeconds', t`Duration`, { hidden: !withinAsset }),
    column.energy('energyKwh', t`Energy`),
    column.money('electricityFee', t`Electricity fee`),
    column.money('serviceFee', t`Service fee`),
    column.money('totalAmount', t`Total amount`),
    column.place({ maxWidth: 150, hidden: withinAsset }),
    column.operator({ hidden: withinAsset }),
    column.time('startTime', t`Start time`, { hidden }),
    column.id('connectorId', t`Connector id`, { hidden }),
    column.money('refundAmount', t`Refunded`, { hidden }),
    column.enumeration('stopReason', t`Stop reason`, stopReason, { hidden }),
    column.text('holdReason', t`Hold reason`, { hidden }),
    column.custom('source', t`Source`, ({ source }) => text(orderSourceLabels[source]), { hidden }),
  ];
}
