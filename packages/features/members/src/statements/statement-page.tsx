import { listStatement, transferKindLabels } from '@evcs/contract/wallets';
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
    return { value, label: { zh: value, en: value } };
  });
  const month = filter.select('month', t`Month`, months);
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
        filter.search(t`Order number`),
      ]}
      columns={(column) => [
        column.time('at', t`Time`),
        column.operator({ maxWidth: 260 }),
        column.record('order', t`Order number`, 'order'),
        column.custom('kind', t`Type`, ({ kind }) => text(transferKindLabels[kind])),
        column.money('amount', t`Amount`),
      ]}
      figures={({ totals }) => [
        { label: t`Orders`, value: totals.orders },
        { label: t`Paid from wallets`, value: totals.paid, unit: yuan },
        { label: t`Refunded`, value: totals.refunded, unit: yuan },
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
