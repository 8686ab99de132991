import type { Enumeration } from '@evcs/domain/enums';
import { t } from '@lingui/core/macro';
import { Checkbox, Select, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import { DayInput } from '../filters/day-input.tsx';
import { type Label, textOf } from '../language.ts';
import type { controls } from './controls.ts';

export type Form = UseFormReturnType<Record<string, unknown>>;

interface FieldOptions {
  description?: string;
  placeholder?: string;
  disabled?: boolean;
  /** The height of a long text. */
  rows?: number;
  /** Shares its row with the next such field. */
  half?: boolean;
  /** What depends on the other fields, such as a unit. */
  adapt?: (values: Record<string, unknown>) => {
    label?: string;
    description?: string;
    disabled?: boolean;
  };
}

type InputProps = Omit<FieldOptions, 'half' | 'adapt'> &
  ReturnType<Form['getInputProps']> & { label: string; withAsterisk: boolean };

export interface Field<Key extends string = string> extends FieldOptions {
  /** The endpoint's input that it sets. */
  key: Key;
  label: string;
  /** Its value before anything is entered. */
  blank: unknown;
  /** A value in words, to say what a colleague changed. Without it, only the field is named. */
  format?: (value: unknown) => string;
  render: (props: InputProps, loaded: typeof controls) => ReactNode;
}

const fieldOf =
  (blank: Field['blank'], render: Field['render'], format: Field['format'] = String) =>
  <Key extends string>(key: Key, label: Label, options?: FieldOptions): Field<Key> => ({
    key,
    label: textOf(label),
    blank,
    render,
    format,
    ...options,
  });

const yesOrNo = (value: unknown) => (value ? t`Yes` : t`No`);

const labelsIn = (data: { value: string | number; label: string }[]) => (chosen: unknown) =>
  [chosen]
    .flat()
    .map((value) => data.find((option) => option.value === value)?.label ?? String(value))
    .join(' / ');

function select<Key extends string>(
  key: Key,
  label: Label,
  data: { value: string | number; label: string }[],
  options?: FieldOptions,
) {
  return fieldOf(
    null,
    (props) => (
      <Select
        data={data}
        searchable={data.length > 7}
        // A dialog focuses its first field, whose open list would cover the buttons.
        openOnFocus={false}
        allowDeselect={!props.withAsterisk}
        {...props}
      />
    ),
    labelsIn(data),
  )(key, label, options);
}

/** A form accepts only the fields whose keys its endpoint takes, and learns from it which are required. */
export const field = {
  text: fieldOf('', (props) => <TextInput autoComplete="off" {...props} />),
  longText: fieldOf('', (props, { Textarea }) => <Textarea rows={3} {...props} />),
  newPassword: fieldOf('', (props, { PasswordInput }) => (
    <PasswordInput autoComplete="new-password" {...props} />
  )),
  number: fieldOf('', (props, { NumberInput }) => <NumberInput hideControls {...props} />),
  /** Sent as it was typed, so that no fen is lost in a float. */
  money: fieldOf(
    '',
    (props) => <TextInput inputMode="decimal" autoComplete="off" leftSection="¥" {...props} />,
    (value) => `¥${String(value)}`,
  ),
  password: fieldOf('', (props, { PasswordInput }) => (
    <PasswordInput autoComplete="current-password" {...props} />
  )),
  day: fieldOf(null, (props) => <DayInput {...props} />),
  checkbox: fieldOf(
    false,
    ({ value, withAsterisk: _required, ...props }) => (
      <Checkbox checked={value === true} {...props} />
    ),
    yesOrNo,
  ),
  switch: fieldOf(
    false,
    ({ value, withAsterisk: _required, ...props }, { Switch }) => (
      <Switch checked={value === true} {...props} />
    ),
    yesOrNo,
  ),
  select,
  multiSelect: <Key extends string>(
    key: Key,
    label: Label,
    data: { value: string | number; label: string }[],
    options?: FieldOptions,
  ) =>
    fieldOf(
      [],
      (props, { MultiSelect }) => <MultiSelect data={data} searchable {...props} />,
      labelsIn(data),
    )(key, label, options),
  /** Any other control. It is given `value`, `onChange`, `label` and `error`. */
  custom: <Key extends string>(
    key: Key,
    label: Label,
    blank: unknown,
    render: Field['render'],
    options?: FieldOptions,
  ): Field<Key> => ({ key, label: textOf(label), blank, render, ...options }),
  enumeration: <Key extends string>(
    key: Key,
    label: Label,
    of: Enumeration,
    options?: FieldOptions,
  ) =>
    select(
      key,
      label,
      of.options.map((option) => ({ value: option.value, label: textOf(option.label) })),
      options,
    ),
};
