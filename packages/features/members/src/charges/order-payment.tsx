import { useAccess } from '@evcs/access';
import { queryFor } from '@evcs/api-client';
import { labels } from '@evcs/contract/labels';
import {
  getPayment,
  type Payment,
  paymentStates,
  refundOrder,
  walletLabels,
} from '@evcs/contract/wallets';
import {
  Card,
  field,
  FieldGrid,
  formatNumber,
  FormDialog,
  QueryFailure,
  Sections,
  StatusBadge,
  useText,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { nameOf } from '../members/member-picker.tsx';
import { RelatedSubsidies } from '../subsidies/applications.tsx';
import { Entries } from '../wallets/entries.tsx';

interface RefundProps {
  id: string;
  payment: Payment;
  onClose: () => void;
}

function RefundForm({ id, payment: { member, money }, onClose }: RefundProps) {
  const { t } = useLingui();
  const left = formatNumber(money?.refundable);
  return (
    <FormDialog
      endpoint={refundOrder}
      title={t`Refund the order`}
      values={{ id }}
      fields={[
        field.money('amount', walletLabels.amount, { description: t`At most ¥${left}` }),
        field.longText('reason', labels.reason),
      ]}
      destructive
      submitLabel={t`Refund the order`}
      success={({ toPlatform, toSubsidy, debtRepaid, subsidyWithdrawn }) =>
        Number(debtRepaid) > 0
          ? t`¥${toPlatform} went back to the platform wallet and ¥${toSubsidy} to the subsidy wallet, where ¥${debtRepaid} repaid subsidy that was owed. ¥${subsidyWithdrawn} of subsidy was withdrawn.`
          : t`¥${toPlatform} went back to the platform wallet and ¥${toSubsidy} to the subsidy wallet. ¥${subsidyWithdrawn} of subsidy was withdrawn.`
      }
      onClose={onClose}
    >
      <Text fw={600}>{nameOf(member)}</Text>
      <Text c="dimmed">{t`The money returns to the wallets that paid, and the order's subsidies are withdrawn, both pro rata. This cannot be undone.`}</Text>
    </FormDialog>
  );
}

/** The order detail's slot: its member, what the wallets paid, and its subsidies. */
export function OrderPayment({ order }: { order: string }) {
  const { t } = useLingui();
  const text = useText();
  const { can } = useAccess();
  const [isRefunding, setRefunding] = useState(false);
  const { data, error, refetch } = useQuery({
    ...queryFor(getPayment, { id: order }),
    enabled: can('member:read'),
    staleTime: 0,
  });
  if (error) return <QueryFailure error={error} onRetry={() => void refetch()} />;
  if (!data) return null;

  const { member, state, money } = data;
  const mayRefund = can('wallet:refund') && Number(money?.refundable) > 0;
  const entries = {
    key: 'entries',
    label: t`Wallet statement`,
    content: <Entries member={member.id} order={order} />,
  };
  return (
    <>
      <Card
        title={t`Member and payment`}
        actions={
          mayRefund && (
            <Button variant="default" onClick={() => setRefunding(true)}>
              {t`Refund the order`}
            </Button>
          )
        }
      >
        <FieldGrid
          record={{ member: { ...member, name: nameOf(member) }, ...money }}
          fields={(show) => [
            show.record('member', labels.member, 'member'),
            show.custom('state', t`Payment`, () => (
              <StatusBadge tone={paymentStates[state].tone}>
                {text(paymentStates[state].label)}
              </StatusBadge>
            )),
            ...(money && state === 'paid'
              ? [
                  show.money('fromSubsidy', t`Net from the subsidy wallet`),
                  show.money('fromPlatform', t`Net from the platform wallet`),
                  show.money('refundable', t`Left to refund`),
                ]
              : []),
          ]}
        />
      </Card>
      {state !== 'started' && (
        <Sections
          sections={[
            ...(money && state === 'paid' ? [entries] : []),
            {
              key: 'subsidies',
              label: t`Subsidies`,
              permission: 'subsidy:read',
              content: <RelatedSubsidies order={order} />,
            },
          ]}
        />
      )}
      {isRefunding && <RefundForm id={order} payment={data} onClose={() => setRefunding(false)} />}
    </>
  );
}
