import {
  createRule,
  previewRule,
  type Rule,
  subsidyLabels,
  updateRule,
} from '@evcs/contract/subsidies';
import { quotaType, subsidyBasis, subsidyResult } from '@evcs/domain/enums';
import {
  field,
  formatNumber,
  FormDialog,
  Notice,
  useCheckedQuery,
  useCities,
  useText,
  useToday,
  withUnit,
  yuan,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { useDebouncedValue } from '@mantine/hooks';
import { labels } from '@evcs/contract/labels';

const units = new Map<unknown, string>([
  [subsidyBasis.code.orderAmount, yuan],
  [subsidyBasis.code.energy, 'kWh'],
]);

function CostPreview({ input }: { input: Record<string, unknown> }) {
  const { t } = useLingui();
  // The values are debounced as text, because each render makes a new object.
  const [settled] = useDebouncedValue(JSON.stringify(input), 400);
  const { data, error } = useCheckedQuery(previewRule, JSON.parse(settled));
  if (!data) {
    return (
      <Notice tone="neutral">
        {error?.message ?? t`Fill in the rule to see what it would have cost last month.`}
      </Notice>
    );
  }
  const { month, orders, members } = data;
  const cost = formatNumber(data.cost);
  const whole = formatNumber(data.costWithoutBudget);
  return (
    <Notice tone={cost === whole ? 'info' : 'warning'}>
      {t`In ${month} this rule would have cost ¥${cost} (orders: ${orders}, members: ${members}).`}{' '}
      {cost !== whole && t`The budget would have run out: they qualified for ¥${whole}.`}
    </Notice>
  );
}

export function RuleForm({ rule, onClose }: { rule?: Rule; onClose: () => void }) {
  const { t } = useLingui();
  const text = useText();
  const today = useToday();
  const cities = useCities()?.map(({ code, name }) => ({ value: code, label: name })) ?? [];
  const half = true;
  const bound = <Key extends string>(key: Key, label: string) =>
    field.text(key, label, {
      half,
      placeholder: t`No limit`,
      adapt: ({ basis }) => ({ label: withUnit(label, units.get(basis)) }),
    });
  const value = text(subsidyLabels.value);

  const form = {
    width: 640,
    fields: [
      field.text('name', subsidyLabels.ruleName, { half }),
      field.enumeration('basis', subsidyLabels.basis, subsidyBasis, { half }),
      bound('min', t`Minimum, included`),
      bound('max', t`Maximum, excluded`),
      field.enumeration('result', subsidyLabels.result, subsidyResult, { half }),
      field.text('value', value, {
        half,
        adapt: ({ result }) => ({
          label: withUnit(value, result === subsidyResult.code.ratio ? '%' : yuan),
        }),
      }),
      field.day('from', subsidyLabels.firstDay, { half }),
      field.day('to', subsidyLabels.lastDay, { half }),
      field.enumeration('capType', subsidyLabels.capType, quotaType, {
        half,
        placeholder: t`No cap`,
      }),
      field.money('cap', subsidyLabels.memberCap, { half }),
      field.money('budget', labels.budget, { half }),
      field.multiSelect('cityCodes', t`Cities covered`, cities, { half, placeholder: t`Any city` }),
    ],
    preview: (input: Record<string, unknown>) => <CostPreview input={input} />,
    success: t`The rule was saved`,
    onClose,
  };
  return rule ? (
    <FormDialog {...form} endpoint={updateRule} title={t`Edit rule`} values={rule} />
  ) : (
    <FormDialog
      {...form}
      endpoint={createRule}
      title={t`Add rule`}
      values={{
        basis: subsidyBasis.code.orderAmount,
        result: subsidyResult.code.fixed,
        from: today,
      }}
    />
  );
}
