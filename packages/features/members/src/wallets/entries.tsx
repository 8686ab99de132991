import { labels } from '@evcs/contract/labels';
import {
  listEntries,
  memberAccountLabels,
  memberAccounts,
  transferKindLabels,
  walletLabels,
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
      filters={[
        filter.select('account', walletLabels.wallet, accountOptions),
        filter.dayRange(labels.time),
      ]}
      columns={(column) => [
        column.time('at', labels.time),
        column.custom('kind', labels.type, ({ kind }) => text(transferKindLabels[kind])),
        column.custom('account', walletLabels.wallet, ({ account }) =>
          text(memberAccountLabels[account]),
        ),
        column.custom('amount', walletLabels.amount, ({ amount }) => <Signed amount={amount} />, {
          unit: yuan,
          align: 'right',
        }),
        column.money('balance', walletLabels.balance),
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
        column.text('username', labels.handledBy),
        column.text('note', walletLabels.note, { maxWidth: 200 }),
      ]}
      emptyHint={t`Every recharge, payment, refund and subsidy is listed here, with the balance after it.`}
    />
  );
}
