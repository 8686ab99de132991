import { ApiError } from '@evcs/api-client';
import { createOperator, type Operator, updateOperator } from '@evcs/contract/operators';
import { type Enumeration, linkMode, operatorType } from '@evcs/domain/enums';
import { Card, Notice, useCommand, usePage, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, Group, Select, Stack, TextInput } from '@mantine/core';
import { useState } from 'react';
import classes from './operator-form.module.css';

interface OperatorFormProps {
  title: string;
  /** Without it, the form adds one. */
  stored?: Operator;
  /** Starts again from the newest version. */
  onReload?: () => void;
}

export function OperatorForm({ title, stored, onReload }: OperatorFormProps) {
  const { t } = useLingui();
  const text = useText();
  const { linkTo, close } = usePage();
  const [failure, setFailure] = useState<Error>();
  // The version is the one that the typing started from, whatever has been fetched since.
  const [{ version, ...values }, setValues] = useState({
    version: stored?.version ?? 0,
    operatorId: stored?.operatorId ?? '',
    name: stored?.name ?? '',
    type: stored?.type ?? null,
    linkMode: stored?.linkMode ?? linkMode.code.feed,
    creditCode: stored?.creditCode ?? null,
    contactName: stored?.contactName ?? null,
    contactPhone: stored?.contactPhone ?? null,
    address: stored?.address ?? null,
  });
  const saving = {
    success: t`The operator was saved`,
    onError: setFailure,
    onDone({ id }: { id: string }) {
      const href = linkTo('operator', { id });
      close();
      if (href) location.assign(href);
    },
  };
  const create = useCommand(createOperator, saving);
  const update = useCommand(updateOperator, saving);
  const problems = failure instanceof ApiError ? failure.fields : {};

  const set = (key: string, value: unknown) => setValues((old) => ({ ...old, [key]: value }));
  const line = (key: keyof typeof values, label: string, required = false) => ({
    label,
    required,
    autoComplete: 'off',
    value: values[key] ?? '',
    error: problems[key],
    onChange: ({ target }: { target: HTMLInputElement }) =>
      set(key, target.value || (required ? '' : null)),
  });
  const choice = (key: 'type' | 'linkMode', label: string, { options }: Enumeration) => ({
    label,
    data: options.map((option) => ({ value: option.value, label: text(option.label) })),
    value: values[key],
    error: problems[key],
    onChange: (value: number | null) => set(key, value),
  });

  return (
    <Card title={title}>
      <form
        noValidate
        className={classes.form}
        onSubmit={(event) => {
          event.preventDefault();
          if (stored) update.run({ ...values, id: stored.id, version });
          else create.run(values);
        }}
      >
        <TextInput {...line('name', t`Company name`, true)} />
        <TextInput
          {...line('operatorId', 'OperatorID', true)}
          placeholder={t`9-character organisation code`}
          readOnly={Boolean(stored)}
          variant={stored ? 'filled' : 'default'}
        />
        <TextInput {...line('creditCode', t`Unified social credit code`)} />
        <Select {...choice('type', t`Operator type`, operatorType)} />
        <TextInput {...line('contactName', t`Contact`)} />
        <TextInput {...line('contactPhone', t`Contact phone`)} type="tel" />
        <TextInput {...line('address', t`Address`)} />
        <Select {...choice('linkMode', t`Link mode`, linkMode)} required allowDeselect={false} />
        <Stack className={classes.whole} gap={16}>
          {!stored && (
            <Notice tone="info">{t`A new operator starts in testing, with its keys issued. Its OperatorID cannot be changed later.`}</Notice>
          )}
          {failure && Object.keys(problems).length === 0 && (
            <Notice tone="danger">{failure.message}</Notice>
          )}
          <Group gap={8}>
            <Button type="submit" loading={create.isPending || update.isPending}>{t`Save`}</Button>
            {failure && onReload && (
              <Button
                variant="default"
                onClick={onReload}
              >{t`Discard my changes and reload`}</Button>
            )}
            <Button variant="default" onClick={close}>{t`Cancel`}</Button>
          </Group>
        </Stack>
      </form>
    </Card>
  );
}
