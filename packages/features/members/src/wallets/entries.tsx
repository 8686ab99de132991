import {
  listEntries,
  memberAccountLabels,
  memberAccounts,
  transferKindLabels,
} from '@evcs/contract/wallets';
import { filter, formatNumber, RecordLink, RelatedList, useText, yuan } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Text } from '@mantine/core';

const accountOptions = memberAccounts.map((value) => ({
  value,
  label: memberAccountLabels[value],
}));

const Signed = ({ amount }: { amount: string }) =>
  amount.startsWith('-') ? (
    formatNumber(amount)
  ) : (
    <Text span inherit c="var(--evcs-success)">{`+${formatNumber(amount)}`}</Text>
  );

/** A member's statement, or the part of it that concerns one order. */
export function Entries(fixed: { member: string; order?: string }) {
  const { t } = useLingui();
  const text = useText();
  return (
    <RelatedList
      endpoint={listEntries}
      title={t`Wallet statement`}
      fixed={fixed}
      filters={[filter.select('account', t`Wallet`, accountOptions), filter.dayRange(t`Time`)]}
      columns={(column) => [
        column.time('at', t`Time`),
        column.custom('kind', t`Type`, ({ kind }) => text(transferKindLabels[kind])),
        column.custom('account', t`Wallet`, ({ account }) => text(memberAccountLabels[account])),
        column.custom('amount', t`Amount`, ({ amount }) => <Signed amount={amount} />, {
          unit: yuan,
          align: 'right',
        }),
        column.money('balance', t`Balance`),
        column.custom(
          'record',
          t`Related record`,
          ({ subsidy, order, reference }) => {
            const record = subsidy ?? order;
            if (!record) return reference;
            return (
              <RecordLink kind={subsidy ? 'subsidy' : 'order'} id={record.id}>
                {record.name}
              </RecordLink>
            );
          },
          { maxWidth: 280 },
        ),
        column.text('username', t`Handled by`),
        column.text('note', t`Remark`, { maxWidth: 200 }),
      ]}
      emptyHint={t`Every recharge, payment, refund and subsidy is listed here, with the balance after it.`}
    />
  );
}
