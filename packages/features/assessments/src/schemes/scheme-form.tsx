import '@mantine/core/styles/Switch.css';
import {
  createScheme,
  type Scheme,
  schemeLabels,
  schemeSettings,
  updateScheme,
} from '@evcs/contract/assessment-schemes';
import { labels } from '@evcs/contract/labels';
import {
  grades,
  indicatorKeys,
  indicatorLabels,
  pointsInAll,
  type SchemeRules,
} from '@evcs/domain/assessments';
import type { Text } from '@evcs/domain/text';
import { labelWithUnit } from '@evcs/domain/units';
import { field, FormDialog, StatusBadge, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Group, Input, NumberInput, Switch } from '@mantine/core';
import { Fragment, type ReactNode } from 'react';
import { boundUnit } from './rules-table.tsx';
import classes from './scheme-form.module.css';

export function SchemeForm({
  scheme,
  isCopy,
  onClose,
}: {
  scheme: Scheme;
  isCopy?: boolean;
  onClose: () => void;
}) {
  const { t } = useLingui();
  const text = useText();
  const { name } = scheme;
  const lowestScores = <Key extends 'grades' | 'stars'>(
    key: Key,
    label: Text,
    names: Record<keyof SchemeRules[Key], string>,
  ) =>
    field.custom(key, label, scheme[key], (input) => <LowestScores {...input} names={names} />, {
      half: true,
    });
  const form = {
    width: 760,
    fields: [
      field.text('name', labels.name),
      field.custom('indicators', schemeLabels.indicator, scheme.indicators, (input) => (
        <IndicatorRules {...input} />
      )),
      lowestScores('grades', schemeLabels.grades, { A: 'A', B: 'B', C: 'C' }),
      lowestScores('stars', schemeLabels.stars, { five: '5★', four: '4★', three: '3★', two: '2★' }),
      field.select(
        'bestFileGrade',
        schemeLabels.bestFileGrade,
        grades.map((value) => ({ value, label: value })),
        { half: true },
      ),
      ...schemeSettings.map(({ key, label, unit }) =>
        field.number(key, labelWithUnit(label, unit), { half: true }),
      ),
    ],
    success: t`The scheme is saved`,
    onClose,
  };
  return isCopy ? (
    <FormDialog
      {...form}
      endpoint={createScheme}
      title={text(createScheme.action)}
      values={{ ...scheme, name: t`Copy of ${name}` }}
    />
  ) : (
    <FormDialog
      {...form}
      endpoint={updateScheme}
      title={text(updateScheme.action)}
      values={scheme}
    />
  );
}

interface Control<Value> {
  label: string;
  value?: Value;
  error?: ReactNode;
  onChange: (value: Value) => void;
}

const figure = { hideControls: true, allowNegative: false, decimalScale: 2 } as const;

function IndicatorRules({
  label,
  value: rules,
  error,
  onChange,
}: Control<SchemeRules['indicators']>) {
  const { t } = useLingui();
  const text = useText();
  if (!rules) return null;
  const total = pointsInAll({ indicators: rules });
  const parts = { points: schemeLabels.fullPoints, none: schemeLabels.none, all: schemeLabels.all };
  return (
    <Input.Wrapper error={error}>
      <div className={classes.rules}>
        <b>{label}</b>
        {Object.values(parts).map((part) => (
          <b key={part.en}>{text(part)}</b>
        ))}
        {indicatorKeys.map((key) => {
          const [rule, name] = [rules[key], text(indicatorLabels[key])];
          const change = (values: object) => onChange({ ...rules, [key]: { ...rule, ...values } });
          const input = (part: keyof typeof parts, isWrong: boolean) => (
            <NumberInput
              {...figure}
              aria-label={`${name} ${text(parts[part])}`}
              suffix={part === 'points' ? '' : boundUnit(key)}
              disabled={!rule.isOn}
              error={isWrong}
              value={rule[part]}
              onChange={(typed) => change({ [part]: typed })}
            />
          );
          return (
            <Fragment key={key}>
              <Switch
                label={name}
                checked={rule.isOn}
                onChange={({ target }) => change({ isOn: target.checked })}
              />
              {input('points', rule.isOn && !rule.points)}
              {input('none', false)}
              {input('all', rule.all <= rule.none)}
            </Fragment>
          );
        })}
        <b>{t`In all`}</b>
        <output>
          <StatusBadge tone={total === 100 ? 'success' : 'danger'}>
            {total === 100 ? t`100 points` : t`${total} points, and they must be 100`}
          </StatusBadge>
        </output>
      </div>
    </Input.Wrapper>
  );
}

function LowestScores({
  label,
  value = {},
  error,
  names,
  onChange,
}: Control<Record<string, number | string>> & { names: Record<string, string> }) {
  return (
    <Input.Wrapper label={label} labelElement="div" error={error}>
      <Group gap={6} grow wrap="nowrap">
        {Object.entries(names).map(([key, name]) => (
          <NumberInput
            {...figure}
            key={key}
            decimalScale={1}
            aria-label={`${label} ${name}`}
            leftSection={name}
            value={value[key]}
            onChange={(typed) => onChange({ ...value, [key]: typed })}
          />
        ))}
      </Group>
    </Input.Wrapper>
  );
}
