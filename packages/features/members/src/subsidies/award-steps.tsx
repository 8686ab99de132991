import { type SubsidyDetail, subsidyLabels } from '@evcs/contract/subsidies';
import { subsidyBasis } from '@evcs/domain/enums';
import { Card, formatNumber, StatusBadge, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Group, Text } from '@mantine/core';
import { isPending } from './applications.tsx';
import { useTermsText } from './describe-terms.ts';
import classes from './subsidies.module.css';

interface Step {
  label: string;
  detail?: string;
  value: string;
  /** True for the step that reduced the award. */
  trims?: boolean;
}

const inYuan = (amount: string) => `¥${formatNumber(amount)}`;

export function AwardSteps({ subsidy }: { subsidy: SubsidyDetail }) {
  const { t } = useLingui();
  const text = useText();
  const words = useTermsText();
  const { terms, measure, claimed, orderAmount, sum } = subsidy;
  const limit = (label: string, amount: string | null, detail?: string): Step[] =>
    amount === null
      ? []
      : [
          {
            label,
            detail,
            value: inYuan(amount),
            trims: amount === sum?.award && amount !== claimed,
          },
        ];

  const steps: Step[] = [
    {
      label: text(subsidyBasis.label(terms.basis)),
      detail: words.condition(terms),
      value: words.measure(terms.basis, measure),
    },
    {
      label: text(subsidyLabels.claimed),
      detail: `${text(subsidyLabels.orderAmount)} ${inYuan(orderAmount)} · ${words.result(terms)}`,
      value: inYuan(claimed),
    },
    ...(sum
      ? [
          ...limit(t`After refunds`, sum.afterRefunds, t`A refund shrinks the claim pro rata`),
          ...limit(
            t`Room in the order`,
            sum.order,
            t`Its amount, less refunds, what subsidy paid of it and its other subsidies`,
          ),
          ...limit(t`Left of the member's cap`, sum.cap, words.cap(terms)),
          ...limit(t`Budget left`, sum.budget),
          {
            label: isPending(subsidy) ? t`Paid if approved now` : text(subsidyLabels.awarded),
            detail: t`The least of the amounts above`,
            value: inYuan(sum.award),
          },
        ]
      : [
          {
            label: text(subsidyLabels.awarded),
            detail: subsidy.reason ?? undefined,
            value: inYuan('0.00'),
          },
        ]),
  ];

  return (
    <Card title={t`The sum, step by step`}>
      <ol className={classes.steps}>
        {steps.map(({ label, detail, value, trims }) => (
          <li key={label}>
            <div>
              <Group gap={8}>
                {label}
                {trims && <StatusBadge tone="warning">{t`Trims the award`}</StatusBadge>}
              </Group>
              <Text c="dimmed" fz={13} fw={400}>
                {detail}
              </Text>
            </div>
            <span className={classes.amount}>{value}</span>
          </li>
        ))}
      </ol>
    </Card>
  );
}
