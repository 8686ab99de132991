import { listWallets } from '@evcs/contract/wallets';
import { filter, ListPage, useDialog, yuan } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { MemberStatus } from '../members/member-status.tsx';
import { RechargeForm } from './recharge-dialogs.tsx';

const debts = [
  { value: 'unpaid', label: { zh: '有待支付订单', en: 'Has unpaid orders' } },
  { value: 'owed', label: { zh: '有待扣回补贴', en: 'Owes subsidy' } },
];

export function WalletList() {
  const { t } = useLingui();
  const { dialog, open, onClose } = useDialog();
  return (
    <>
      <ListPage
        endpoint={listWallets}
        title={t`Wallets`}
        filters={[
          filter.search(t`Name, phone or plate`),
          { ...filter.select('debt', t`Debts`, debts), width: 180 },
        ]}
        columns={(column) => [
          column.text('name', t`Member`, { link: ({ id }) => ({ kind: 'member', id }) }),
          column.text('phone', t`Mobile number`),
          column.custom('status', t`Status`, ({ disabled }) => (
            <MemberStatus disabled={disabled} />
          )),
          column.money('balance', t`Platform wallet`),
          column.money('subsidyBalance', t`Subsidy wallet`),
          column.money('unpaidAmount', t`Unpaid amount`),
          column.money('owed', t`Subsidy owed`),
        ]}
        figures={({ totals }) => [
          { label: t`Platform wallet`, value: totals.balance, unit: yuan },
          { label: t`Subsidy wallet`, value: totals.subsidyBalance, unit: yuan },
          { label: t`Unpaid amount`, value: totals.unpaidAmount, unit: yuan },
          { label: t`Subsidy owed`, value: totals.owed, unit: yuan },
        ]}
        rowActions={(member) => [
          {
            label: t`Record a recharge`,
            permission: 'wallet:recharge',
            disabled: member.disabled,
            onClick: () => open(<RechargeForm member={member} onClose={onClose} />),
          },
        ]}
        emptyHint={t`Each member gets a platform wallet and a subsidy wallet on being added.`}
      />
      {dialog}
    </>
  );
}
