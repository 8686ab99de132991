import { useAccess } from '@evcs/access';
import { getMember, type Member } from '@evcs/contract/members';
import { keyCustomer, userLevel } from '@evcs/domain/enums';
import { DetailPage, Sections, yuan } from '@evcs/ui';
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
  const { can } = useAccess();
  const { dialog, actionsFor } = useMemberActions();

  const figures = (member: Member) => [
    { label: t`Platform wallet`, value: member.balance, unit: yuan },
    {
      label: t`Subsidy wallet`,
      value: member.subsidyBalance,
      unit: yuan,
      hint: t`A charge draws on this wallet first.`,
    },
    {
      label: t`Unpaid amount`,
      value: member.unpaidAmount,
      unit: yuan,
      hint: t`Orders that the wallets did not cover. They settle, oldest first, when money arrives.`,
    },
    {
      label: t`Subsidy owed`,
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
          field.text('phone', t`Mobile number`),
          field.enumeration('level', t`User level`, userLevel),
          field.enumeration('keyCustomer', t`Key customer`, keyCustomer),
          field.time('createdAt', t`Created`),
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
