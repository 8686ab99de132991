import { schemeLabels, schemeSettings } from '@evcs/contract/assessment-schemes';
import {
  type IndicatorKey,
  indicatorKeys,
  indicatorLabels,
  type SchemeRules,
} from '@evcs/domain/assessments';
import { labelWithUnit } from '@evcs/domain/units';
import { FieldGrid, LocalTable, textOf } from '@evcs/ui';
import { t } from '@lingui/core/macro';
import { Box } from '@mantine/core';

/** What follows an indicator's bound. */
export const boundUnit = (key: IndicatorKey): string =>
  key === 'utilisation' ? t`% of the median` : key === 'inspection' ? '' : '%';

export function RulesTable({ rules, name = '' }: { rules: SchemeRules; name?: string }) {
  const rows = indicatorKeys
    .map((key) => ({ key, rule: rules.indicators[key] }))
    .filter(({ rule }) => rule.isOn);
  const { A, B, C } = rules.grades;
  const { five, four, three, two } = rules.stars;
  return (
    <>
      <LocalTable
        title={`${name} ${textOf(schemeLabels.indicator)}`}
        rows={rows}
        rowKey={({ key }) => key}
        columns={(column) => [
          column.custom('indicator', schemeLabels.indicator, ({ key }) =>
            textOf(indicatorLabels[key]),
          ),
          column.custom('points', schemeLabels.fullPoints, ({ rule }) => rule.points, {
            align: 'right',
          }),
          column.custom('none', schemeLabels.none, ({ key, rule }) => rule.none + boundUnit(key), {
            align: 'right',
          }),
          column.custom('all', schemeLabels.all, ({ key, rule }) => rule.all + boundUnit(key), {
            align: 'right',
          }),
        ]}
      />
      <Box p={16}>
        <FieldGrid
          record={rules}
          fields={(field) => [
            field.custom('grades', schemeLabels.grades, () => `A ${A} · B ${B} · C ${C}`),
            field.custom(
              'stars',
              schemeLabels.stars,
              () => `5★ ${five} · 4★ ${four} · 3★ ${three} · 2★ ${two}`,
            ),
            field.text('bestFileGrade', schemeLabels.bestFileGrade),
            ...schemeSettings.map(({ key, label, unit }) =>
              field.custom(key, labelWithUnit(label, unit), () => rules[key]),
            ),
          ]}
        />
      </Box>
    </>
  );
}
