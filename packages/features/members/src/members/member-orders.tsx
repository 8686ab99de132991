import { labels } from '@evcs/contract/labels';
import { listMemberOrders } from '@evcs/contract/member-orders';
import { orderStatus } from '@evcs/domain/enums';
import { filter, RelatedList } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';

export function MemberOrders({ member }: { member: string }) {
  const { t } = useLingui();
  return (
    <RelatedList
      endpoint={listMemberOrders}
      title={t`Charging orders`}
      fixed={{ member }}
      filters={[filter.enumeration('status', labels.orderStatus, orderStatus)]}
      columns={(column) => [
        column.id('orderNo', labels.orderNumber, { link: ({ id }) => ({ kind: 'order', id }) }),
        column.status('status', labels.orderStatus, orderStatus),
        column.custom('byWallet', t`Paid through`, ({ byWallet }) =>
          byWallet ? t`The wallets` : t`The operator`,
        ),
        column.record('station', labels.station, 'station', { maxWidth: 200 }),
        column.time('endTime', labels.endTime),
        column.energy('energyKwh', labels.energy),
        column.money('totalAmount', labels.total),
        column.money('refundAmount', labels.refund),
        column.operator({ hidden: true }),
      ]}
      emptyHint={t`An order is listed when staff start it for this member, or when its operator names this phone.`}
    />
  );
}
