import { type OrderDispute, orderLabels } from '@evcs/contract/orders';
import { disputeReason, disputeStateLabels } from '@evcs/domain/orders';
import { type ColumnBuilders, StatusBadge, useText } from '@evcs/ui';

/** What the list of disputes and an order's own card both show. */
export function useDisputeColumns() {
  const text = useText();
  return (column: ColumnBuilders<OrderDispute>) => [
    column.custom('state', orderLabels.state, ({ state }) => (
      <StatusBadge tone={state === 'open' ? 'warning' : 'success'}>
        {text(disputeStateLabels[state])}
      </StatusBadge>
    )),
    column.enumeration('reason', orderLabels.difference, disputeReason),
    column.energy('theirEnergyKwh', orderLabels.operatorEnergy),
    column.energy('ourEnergyKwh', orderLabels.platformEnergy),
    column.money('theirAmount', orderLabels.operatorAmount),
    column.money('ourAmount', orderLabels.platformAmount),
    column.time('checkedAt', orderLabels.checkedAt),
    column.id('checkNo', orderLabels.checkNumber, { hidden: true }),
  ];
}
