import { labels } from '@evcs/contract/labels';
import { statsLabels } from '@evcs/contract/stats';
import { listStatement, transferKindLabels, walletLabels } from '@evcs/contract/wallets';
import { addMonths } from '@evcs/domain/time';
import { filter, ListPage, useText, useToday, yuan } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';

const monthsOffered = 36;

export function StatementPage() {
  const { t } = useLingui();
  const text = useText();
  const today = useToday();
  const months = Array.from({ length: monthsOffered }, (_, back) => {
    const value = addMonths(today, -back).slice(0, 7);
    return { value, label: value };
  });
  const month = filter.select('month', labels.month, months);
  const operator = filter.where().filter(({ keys }) => keys.includes('operatorId'));
  return (
    <ListPage
      endpoint={listStatement}
      title={t`Operator statement`}
      filters={[
        {
          ...month,
          // Without a month in the URL, the server answers for this one.
          render: (props) =>
            month.render({ ...props, query: { month: today.slice(0, 7), ...props.query } }),
        },
        ...operator.map((each) => ({ ...each, keys: ['operatorId' as const] })),
        filter.search(labels.orderNumber),
      ]}
      columns={(column) => [
        column.time('at', labels.time),
        column.operator({ maxWidth: 260 }),
        column.record('order', labels.orderNumber, 'order'),
        column.custom('kind', labels.type, ({ kind }) => text(transferKindLabels[kind])),
        column.money('amount', walletLabels.amount),
      ]}
      figures={({ totals }) => [
        { label: text(statsLabels.orderCount), value: totals.orders },
        { label: t`Paid from wallets`, value: totals.paid, unit: yuan },
        { label: text(labels.refund), value: totals.refunded, unit: yuan },
        { label: t`Reversed for corrections`, value: totals.reversed, unit: yuan },
        {
          label: t`Due to the operator`,
          value: totals.net,
          unit: yuan,
          hint: t`Paid from wallets, less refunds and reversals. Each counts in the month in which the money moved.`,
        },
      ]}
      emptyHint={t`Only orders that members' wallets paid this month are on the statement.`}
    />
  );
}
