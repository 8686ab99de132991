import { Can, useAccess } from '@evcs/access';
import { labels } from '@evcs/contract/labels';
import { listMembers, memberLabels, memberStatuses } from '@evcs/contract/members';
import { walletLabels } from '@evcs/contract/wallets';
import { keyCustomer, userLevel } from '@evcs/domain/enums';
import { optionsOf } from '@evcs/domain/text';
import { filter, ListPage } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button } from '@mantine/core';
import { MemberStatus } from './member-status.tsx';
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
          filter.select('status', labels.status, optionsOf(memberStatuses)),
          filter.enumeration('level', memberLabels.level, userLevel),
          filter.enumeration('keyCustomer', memberLabels.keyCustomer, keyCustomer),
        ]}
        columns={(column) => [
          column.text('name', labels.personName, {
            link: ({ id }) => ({ kind: 'member', id }),
            maxWidth: 220,
          }),
          column.text('phone', labels.phone),
          column.custom('status', labels.status, ({ disabled }) => (
            <MemberStatus disabled={disabled} />
          )),
          column.enumeration('level', memberLabels.level, userLevel),
          column.enumeration('keyCustomer', memberLabels.keyCustomer, keyCustomer),
          ...(seesMoney
            ? [
                column.money('balance', walletLabels.platformWallet),
                column.money('subsidyBalance', walletLabels.subsidyWallet),
              ]
            : []),
          column.number('unpaidOrders', memberLabels.unpaidOrders),
          column.time('createdAt', labels.createdAt),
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
