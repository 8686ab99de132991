import { queryFor } from '@evcs/api-client';
import {
  confirmRecharge,
  createRecharge,
  listRecharges,
  type Recharge,
  rechargeLabels,
  rejectRecharge,
  reverseRecharge,
} from '@evcs/contract/recharges';
import { walletLabels } from '@evcs/contract/wallets';
import { payMethod, rechargeStatus } from '@evcs/domain/enums';
import { ConfirmDialog, field, formatNumber, FormDialog } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { memberFields, type MemberRef, nameOf } from '../members/member-picker.tsx';

export function RechargeForm({ member, onClose }: { member?: MemberRef; onClose: () => void }) {
  const { t } = useLingui();
  const waiting = { status: rechargeStatus.code.pending, pageSize: 1 };
  const limit = formatNumber(useQuery(queryFor(listRecharges, waiting)).data?.confirmAbove);
  return (
    <FormDialog
      endpoint={createRecharge}
      title={t`Record a recharge`}
      values={{ id: member?.id }}
      fields={[
        ...memberFields(member),
        field.money('amount', walletLabels.amount, { half: true }),
        field.enumeration('payMethod', rechargeLabels.paymentMethod, payMethod, { half: true }),
        field.text('reference', walletLabels.reference, {
          description: t`The number on the receipt or the transfer. Each is recorded once.`,
        }),
        field.text('note', walletLabels.note),
      ]}
      submitLabel={t`Record it`}
      success={({ status, amount }) =>
        status === rechargeStatus.code.pending
          ? t`The recharge awaits a second person's confirmation`
          : t`¥${amount} was credited`
      }
      onClose={onClose}
    >
      {member && <Text fw={600}>{nameOf(member)}</Text>}
      <Text c="dimmed">{t`Record money that has been received. Above ¥${limit}, a second person confirms it.`}</Text>
    </FormDialog>
  );
}

export interface RechargeDialogProps {
  recharge: Recharge;
  onClose: () => void;
}

const about = ({ recharge: { id, member, amount, reference }, onClose }: RechargeDialogProps) => ({
  values: { id },
  subject: `${member.name} · ¥${formatNumber(amount)} · ${reference}`,
  onClose,
});

export function ConfirmRecharge(props: RechargeDialogProps) {
  const { t } = useLingui();
  const { amount, createdBy } = props.recharge;
  return (
    <ConfirmDialog
      {...about(props)}
      endpoint={confirmRecharge}
      destructive={false}
      title={t`Confirm the recharge`}
      consequence={t`${createdBy} recorded it. Check that the money has arrived: it goes to the platform wallet at once.`}
      submitLabel={t`Confirm the recharge`}
      success={t`¥${amount} was credited`}
    />
  );
}

export function RejectRecharge(props: RechargeDialogProps) {
  const { t } = useLingui();
  return (
    <ConfirmDialog
      {...about(props)}
      endpoint={rejectRecharge}
      reason="reason"
      title={t`Reject the recharge`}
      consequence={t`Nothing is credited, and its reference is free again.`}
      submitLabel={t`Reject the recharge`}
      success={t`The recharge was rejected`}
    />
  );
}

export function ReverseRecharge(props: RechargeDialogProps) {
  const { t } = useLingui();
  return (
    <ConfirmDialog
      {...about(props)}
      endpoint={reverseRecharge}
      reason="reason"
      title={t`Reverse the recharge`}
      consequence={t`The amount leaves the platform wallet, and its reference is free again. This cannot be undone.`}
      submitLabel={t`Reverse the recharge`}
      success={t`The recharge was reversed`}
    />
  );
}
