import type { OrderDispute } from '@evcs/contract/orders';
import { disputeReason, disputeStateLabels } from '@evcs/domain/orders';
import { type ColumnBuilders, StatusBadge, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';

/** What the list of disputes and an order's own card both show. */
export function useDisputeColumns() {
  const { t } = useLingui();
  const text = useText();
  return (column: ColumnBuilders<OrderDispute>) => [
    column.custom('state', t`Agreement`, ({ state }) => (
      <StatusBadge tone={state === 'open' ? 'warning' : 'success'}>
        {text(disputeStateLabels[state])}
      </StatusBadge>
    )),
    column.enumeration('reason', t`Difference`, disputeReason),
    column.energy('theirEnergyKwh', t`Operator's energy`),
    column.energy('ourEnergyKwh', t`Platform's energy`),
    column.money('theirAmount', t`Operator's amount`),
    column.money('ourAmount', t`Platform's amount`),
    column.time('checkedAt', t`Reconciled at`),
    column.id('checkNo', t`Check number`, { hidden: true }),
  ];
}
