import { Can, useAccess } from '@evcs/access';
import { listMembers } from '@evcs/contract/members';
import { keyCustomer, userLevel } from '@evcs/domain/enums';
import { filter, ListPage } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button } from '@mantine/core';
import { MemberStatus, statusOptions } from './member-status.tsx';
import { useMemberActions } from './use-member-actions.tsx';

export function MemberList() {
  const { t } = useLingui();
  const seesMoney = useAccess().can('wallet:read');
  const { dialog, add, actionsFor } = useMemberActions();
  return (
    <>
      <ListPage
        endpoint={listMembers}
        title={t`Members`}
        filters={[
          filter.search(t`Name, phone or plate`),
          filter.select('status', t`Status`, statusOptions),
          filter.enumeration('level', t`User level`, userLevel),
          filter.enumeration('keyCustomer', t`Key customer`, keyCustomer),
        ]}
        columns={(column) => [
          column.text('name', t`Member's name`, {
            link: ({ id }) => ({ kind: 'member', id }),
            maxWidth: 220,
          }),
          column.text('phone', t`Mobile number`),
          column.custom('status', t`Status`, ({ disabled }) => (
            <MemberStatus disabled={disabled} />
          )),
          column.enumeration('level', t`User level`, userLevel),
          column.enumeration('keyCustomer', t`Key customer`, keyCustomer),
          ...(seesMoney
            ? [
                column.money('balance', t`Platform wallet`),
                column.money('subsidyBalance', t`Subsidy wallet`),
              ]
            : []),
          column.number('unpaidOrders', t`Unpaid orders`),
          column.time('createdAt', t`Created`),
        ]}
        actions={
          <Can permission="member:edit">
            <Button onClick={add}>{t`Add member`}</Button>
          </Can>
        }
        rowActions={actionsFor}
        emptyHint={t`Finance staff add members here. Each gets a platform wallet and a subsidy wallet.`}
      />
      {dialog}
    </>
  );
}
