import { Can } from '@evcs/access';
import { labels } from '@evcs/contract/labels';
import {
  disableRule,
  enableRule,
  listRules,
  type Rule,
  subsidyLabels,
} from '@evcs/contract/subsidies';
import { subsidyBasis, subsidyStatus } from '@evcs/domain/enums';
import {
  filter,
  formatNumber,
  ListPage,
  PageLink,
  StatusBadge,
  useCommand,
  useDialog,
  useText,
  useToday,
  yuan,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button } from '@mantine/core';
import { useTermsText } from './describe-terms.ts';
import { RuleForm } from './rule-form.tsx';

function RuleStatus({ rule: { disabled, from, to, left } }: { rule: Rule }) {
  const { t } = useLingui();
  const today = useToday();
  if (disabled) return <StatusBadge tone="neutral">{t`Suspended`}</StatusBadge>;
  if (Number(left) === 0) return <StatusBadge tone="warning">{t`Budget used up`}</StatusBadge>;
  if (today < from) return <StatusBadge tone="info">{t`Not begun`}</StatusBadge>;
  if (today > to) return <StatusBadge tone="neutral">{t`Lapsed`}</StatusBadge>;
  return <StatusBadge tone="success">{t`In force`}</StatusBadge>;
}

export function RuleList() {
  const { t } = useLingui();
  const text = useText();
  const words = useTermsText();
  const { dialog, open, onClose } = useDialog();
  const saved = { success: t`The rule was saved` };
  const disable = useCommand(disableRule, saved);
  const enable = useCommand(enableRule, saved);
  const status = String(subsidyStatus.code.applying);
  return (
    <>
      <ListPage
        endpoint={listRules}
        title={t`Subsidy rules`}
        filters={[
          filter.search(subsidyLabels.ruleName),
          { ...filter.enumeration('basis', subsidyLabels.basis, subsidyBasis), width: 170 },
        ]}
        columns={(column) => [
          column.text('name', subsidyLabels.ruleName, { maxWidth: 200 }),
          column.custom('status', labels.status, (rule) => <RuleStatus rule={rule} />),
          column.custom('condition', t`Condition`, words.condition),
          column.custom('result', subsidyLabels.value, words.result),
          column.custom('cap', subsidyLabels.memberCap, words.cap),
          column.money('budget', labels.budget),
          column.money('used', subsidyLabels.budgetUsed),
          column.money('left', t`Budget left`),
          column.custom(
            'pending',
            t`Pending applications`,
            ({ id, pending }) => (
              <PageLink to="subsidyList" query={{ rule: id, status }}>
                {formatNumber(pending)}
              </PageLink>
            ),
            { align: 'right' },
          ),
          column.custom('dates', t`In force on`, words.dates),
          column.custom('cities', t`Cities covered`, words.cities, { maxWidth: 160 }),
        ]}
        figures={({ totals }) => [
          { label: text(labels.budget), value: totals.budget, unit: yuan },
          { label: text(subsidyLabels.budgetUsed), value: totals.used, unit: yuan },
          { label: t`Budget left`, value: totals.left, unit: yuan },
        ]}
        actions={
          <Can permission="subsidy:edit">
            <Button onClick={() => open(<RuleForm onClose={onClose} />)}>{t`Add rule`}</Button>
          </Can>
        }
        rowActions={(rule) => [
          {
            label: t`Edit`,
            permission: 'subsidy:edit',
            onClick: () => open(<RuleForm rule={rule} onClose={onClose} />),
          },
          {
            label: rule.disabled ? t`Resume the rule` : t`Suspend the rule`,
            permission: 'subsidy:edit',
            onClick: () => (rule.disabled ? enable : disable).run({ id: rule.id }),
          },
        ]}
        emptyHint={t`Add a rule, and members' orders that qualify will apply for it as they are booked.`}
      />
      {dialog}
    </>
  );
}
