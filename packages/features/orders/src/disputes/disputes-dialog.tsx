import { labels } from '@evcs/contract/labels';
import { listOrderDisputes, orderLabels } from '@evcs/contract/orders';
import { disputeReason, disputeStateLabels, disputeStates } from '@evcs/domain/orders';
import { Dialog, filter, RecordLink, RelatedList } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { useDisputeColumns } from './dispute-columns.tsx';

const stateOptions = disputeStates.map((value) => ({ value, label: disputeStateLabels[value] }));

export function DisputesDialog({ onClose }: { onClose: () => void }) {
  const { t } = useLingui();
  const disputeColumns = useDisputeColumns();
  return (
    <Dialog title={t`Disputes`} width={1360} onClose={onClose}>
      <RelatedList
        endpoint={listOrderDisputes}
        title={t`Disputes`}
        filters={[
          filter.search(labels.orderNumber),
          filter.select('state', orderLabels.state, stateOptions),
          filter.enumeration('reason', orderLabels.difference, disputeReason),
          ...filter.where(),
        ]}
        columns={(column) => [
          column.custom('orderNo', labels.orderNumber, ({ orderId, orderNo }) =>
            orderId ? (
              <RecordLink kind="order" id={orderId}>
                {orderNo}
              </RecordLink>
            ) : (
              orderNo
            ),
          ),
          ...disputeColumns(column),
          column.operator(),
        ]}
        emptyHint={t`An order is listed here when an operator's reconciliation (check_charge_orders) differs from the platform's books.`}
      />
    </Dialog>
  );
}
