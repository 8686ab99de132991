import { Can } from '@evcs/access';
import type { OutputOf } from '@evcs/contract/endpoint';
import { labels } from '@evcs/contract/labels';
import { type ListedRecharge, listRecharges, rechargeLabels } from '@evcs/contract/recharges';
import { walletLabels } from '@evcs/contract/wallets';
import { payMethod, rechargeStatus } from '@evcs/domain/enums';
import { type ColumnBuilders, filter, ListPage, RelatedList, useDialog, yuan } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button } from '@mantine/core';
import type { ComponentType } from 'react';
import {
  ConfirmRecharge,
  type RechargeDialogProps,
  RechargeForm,
  RejectRecharge,
  ReverseRecharge,
} from './recharge-dialogs.tsx';

function useRecharges({ withMember }: { withMember: boolean }) {
  const { t } = useLingui();
  const { dialog, open, onClose } = useDialog();

  function rowActions(recharge: ListedRecharge) {
    const action = (label: string, Form: ComponentType<RechargeDialogProps>) => ({
      label,
      permission: 'wallet:confirm' as const,
      destructive: Form !== ConfirmRecharge,
      onClick: () => open(<Form recharge={recharge} onClose={onClose} />),
    });
    const { pending, credited } = rechargeStatus.code;
    if (recharge.status === credited) return [action(t`Reverse the recharge`, ReverseRecharge)];
    if (recharge.status !== pending) return [];
    return [
      ...(recharge.recordedByYou ? [] : [action(t`Confirm the recharge`, ConfirmRecharge)]),
      action(t`Reject the recharge`, RejectRecharge),
    ];
  }

  const list = {
    endpoint: listRecharges,
    title: t`Recharges`,
    filters: [
      filter.search(t`Reference or member`),
      { ...filter.enumeration('status', labels.status, rechargeStatus), width: 170 },
      { ...filter.enumeration('payMethod', rechargeLabels.paymentMethod, payMethod), width: 160 },
      filter.dayRange(rechargeLabels.recordedAt),
    ],
    columns: (column: ColumnBuilders<ListedRecharge>) => [
      column.id('reference', walletLabels.reference, { maxWidth: 240 }),
      column.status('status', labels.status, rechargeStatus),
      ...(withMember ? [column.record('member', labels.member, 'member', { maxWidth: 180 })] : []),
      column.money('amount', walletLabels.amount),
      column.enumeration('payMethod', rechargeLabels.paymentMethod, payMethod),
      column.time('createdAt', rechargeLabels.recordedAt),
      column.text('createdBy', labels.recordedBy),
      column.text('decidedBy', rechargeLabels.reviewedBy),
      column.text('reason', labels.reason, { maxWidth: 180 }),
      column.time('decidedAt', rechargeLabels.reviewedAt, { hidden: true }),
      column.text('reversedBy', rechargeLabels.reversedBy, { hidden: true }),
      column.time('reversedAt', rechargeLabels.reversedAt, { hidden: true }),
      column.text('note', walletLabels.note, { hidden: true, maxWidth: 180 }),
    ],
    figures: ({ totals }: OutputOf<typeof listRecharges>) => [
      { label: t`Credited`, value: totals.credited, unit: yuan },
      { label: t`Awaiting confirmation`, value: totals.pending, unit: yuan },
    ],
    rowActions,
    emptyHint: t`Finance staff record a recharge when a member's money has been received.`,
  };
  return { list, dialog, add: () => open(<RechargeForm onClose={onClose} />) };
}

export function RechargePage() {
  const { t } = useLingui();
  const { list, dialog, add } = useRecharges({ withMember: true });
  return (
    <>
      <ListPage
        {...list}
        actions={
          <Can permission="wallet:recharge">
            <Button onClick={add}>{t`Record a recharge`}</Button>
          </Can>
        }
      />
      {dialog}
    </>
  );
}

export function MemberRecharges({ member }: { member: string }) {
  const { list, dialog } = useRecharges({ withMember: false });
  return (
    <>
      <RelatedList {...list} fixed={{ member }} />
      {dialog}
    </>
  );
}
