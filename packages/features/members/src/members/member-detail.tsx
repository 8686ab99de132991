import { useAccess } from '@evcs/access';
import { labels } from '@evcs/contract/labels';
import { getMember, type Member, memberLabels } from '@evcs/contract/members';
import { walletLabels } from '@evcs/contract/wallets';
import { keyCustomer, userLevel } from '@evcs/domain/enums';
import { DetailPage, Sections, useText, yuan } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button } from '@mantine/core';
import { RelatedSubsidies } from '../subsidies/applications.tsx';
import { Entries } from '../wallets/entries.tsx';
import { MemberRecharges } from '../wallets/recharge-page.tsx';
import { MemberCars } from './member-cars.tsx';
import { MemberOrders } from './member-orders.tsx';
import { MemberStatus } from './member-status.tsx';
import { useMemberActions } from './use-member-actions.tsx';

export function MemberDetail() {
  const { t } = useLingui();
  const text = useText();
  const { can } = useAccess();
  const { dialog, actionsFor } = useMemberActions();

  const figures = (member: Member) => [
    { label: text(walletLabels.platformWallet), value: member.balance, unit: yuan },
    {
      label: text(walletLabels.subsidyWallet),
      value: member.subsidyBalance,
      unit: yuan,
      hint: t`A charge draws on this wallet first.`,
    },
    {
      label: text(memberLabels.unpaidAmount),
      value: member.unpaidAmount,
      unit: yuan,
      hint: t`Orders that the wallets did not cover. They settle, oldest first, when money arrives.`,
    },
    {
      label: text(walletLabels.subsidyOwed),
      value: member.owed,
      unit: yuan,
      hint: t`Subsidy that was withdrawn after it had been spent. Whatever enters the subsidy wallet repays it first.`,
    },
  ];

  return (
    <>
      <DetailPage
        endpoint={getMember}
        name={({ name }) => name}
        status={({ disabled }) => <MemberStatus disabled={disabled} />}
        actions={(member) =>
          actionsFor(member)
            .filter(({ permission }) => can(permission))
            .map(({ label, onClick }, index) => (
              <Button key={label} variant={index === 0 ? 'filled' : 'default'} onClick={onClick}>
                {label}
              </Button>
            ))
        }
        figures={can('wallet:read') ? figures : undefined}
        fields={(field) => [
          field.text('phone', labels.phone),
          field.enumeration('level', memberLabels.level, userLevel),
          field.enumeration('keyCustomer', memberLabels.keyCustomer, keyCustomer),
          field.time('createdAt', labels.createdAt),
        ]}
      >
        {(member) => (
          <Sections
            sections={[
              {
                key: 'entries',
                label: t`Wallet statement`,
                permission: 'wallet:read',
                content: <Entries member={member.id} />,
              },
              {
                key: 'orders',
                label: t`Charging orders`,
                content: <MemberOrders member={member.id} />,
              },
              {
                key: 'recharges',
                label: t`Recharges`,
                permission: 'wallet:read',
                content: <MemberRecharges member={member.id} />,
              },
              {
                key: 'subsidies',
                label: t`Subsidies`,
                permission: 'subsidy:read',
                content: <RelatedSubsidies member={member.id} />,
              },
              { key: 'cars', label: t`Cars`, content: <MemberCars member={member} /> },
            ]}
          />
        )}
      </DetailPage>
      {dialog}
    </>
  );
}
