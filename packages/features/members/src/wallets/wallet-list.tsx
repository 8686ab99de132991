import { labels } from '@evcs/contract/labels';
import { memberLabels } from '@evcs/contract/members';
import { listWallets, walletLabels } from '@evcs/contract/wallets';
import { filter, ListPage, useDialog, useText, yuan } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { MemberStatus } from '../members/member-status.tsx';
import { RechargeForm } from './recharge-dialogs.tsx';

const debts = [
  { value: 'unpaid', label: { zh: '有待支付订单', en: 'Has unpaid orders' } },
  { value: 'owed', label: { zh: '有待扣回补贴', en: 'Owes subsidy' } },
];

export function WalletList() {
  const { t } = useLingui();
  const text = useText();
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
          column.text('name', labels.member, { link: ({ id }) => ({ kind: 'member', id }) }),
          column.text('phone', labels.phone),
          column.custom('status', labels.status, ({ disabled }) => (
            <MemberStatus disabled={disabled} />
          )),
          column.money('balance', walletLabels.platformWallet),
          column.money('subsidyBalance', walletLabels.subsidyWallet),
          column.money('unpaidAmount', memberLabels.unpaidAmount),
          column.money('owed', walletLabels.subsidyOwed),
        ]}
        figures={({ totals }) => [
          { label: text(walletLabels.platformWallet), value: totals.balance, unit: yuan },
          { label: text(walletLabels.subsidyWallet), value: totals.subsidyBalance, unit: yuan },
          { label: text(memberLabels.unpaidAmount), value: totals.unpaidAmount, unit: yuan },
          { label: text(walletLabels.subsidyOwed), value: totals.owed, unit: yuan },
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
