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
      filters={[filter.enumeration('status', t`Order status`, orderStatus)]}
      columns={(column) => [
        column.id('orderNo', t`Order number`, { link: ({ id }) => ({ kind: 'order', id }) }),
        column.status('status', t`Order status`, orderStatus),
        column.custom('byWallet', t`Paid through`, ({ byWallet }) =>
          byWallet ? t`The wallets` : t`The operator`,
        ),
        column.record('station', t`Station`, 'station', { maxWidth: 200 }),
        column.time('endTime', t`End time`),
        column.energy('energyKwh', t`Energy`),
        column.money('totalAmount', t`Total amount`),
        column.money('refundAmount', t`Refunded`),
        column.operator({ hidden: true }),
      ]}
      emptyHint={t`An order is listed when staff start it for this member, or when its operator names this phone.`}
    />
  );
}
