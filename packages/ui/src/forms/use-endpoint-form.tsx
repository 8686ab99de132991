import { ApiError, newAttempt } from '@evcs/api-client';
import type { Endpoint } from '@evcs/contract/endpoint';
import { useLingui } from '@lingui/react/macro';
import { Button } from '@mantine/core';
import { useForm } from '@mantine/form';
import { type ReactNode, useId, useState } from 'react';
import * as z from 'zod';
import { checkInput } from '../check-input.ts';
import { Notice } from '../states/notice.tsx';
import { type ColleagueChange, ColleagueChanges, findChanges } from './colleague-changes.tsx';
import { controls } from './controls.ts';
import type { Field } from './fields.tsx';
import classes from './form.module.css';
import { useCommand } from './use-command.ts';

export interface FormProps<Input extends z.ZodObject, Output> {
  endpoint: Endpoint<Input, z.ZodType<Output>>;
  title: string;
  fields: Field<NoInfer<keyof z.input<Input> & string>>[];
  /**
   * What the fields start with, and inputs that have no field, such as `id`. They are read once, so
   * that `version` stays the one whose values the form shows.
   */
  values?: NoInfer<Partial<z.input<Input>> & VersionOf<Input>>;
  /** The verb on the submit button, which is "Save" by default. */
  submitLabel?: string;
  destructive?: boolean;
  /** The toast that says what happened. */
  success: string | ((output: NoInfer<Output>) => string);
  onDone?: (output: NoInfer<Output>) => void;
  /** Skips `onClose` after success, for a caller that shows the result in the form's place. */
  staysOpen?: boolean;
  onClose: () => void;
  /** Shown above the fields. */
  children?: ReactNode;
  /** Shown under the fields, from what would be sent so far. */
  preview?: (input: Record<string, unknown>) => ReactNode;
}

/** The API lets some callers leave `version` out. A form may not. */
type VersionOf<Input extends z.ZodObject> = 'version' extends keyof z.input<Input>
  ? { version: number }
  : unknown;

/** In a tall form, the reason for a refusal would be below the fold. */
const bringIntoView = (element: HTMLElement | null) =>
  element?.scrollIntoView({ block: 'nearest' });

/** A form for one endpoint, checked by that endpoint's schema and then by the server. */
export function useEndpointForm<Input extends z.ZodObject, Output>(
  props: FormProps<Input, Output>,
) {
  const { fields, submitLabel, destructive, success, onDone, onClose, children } = props;
  const endpoint: Endpoint<z.ZodObject, z.ZodType<Output>> = props.endpoint;
  const { t } = useLingui();
  const formId = useId();
  const [asRead, setAsRead] = useState<Record<string, unknown>>({ ...props.values });
  // Every retry uses the same idempotency key, so a save whose response was lost is not made twice.
  const [attempt, setAttempt] = useState(newAttempt);
  const form = useForm<Record<string, unknown>>({
    initialValues: Object.fromEntries(fields.map(({ key, blank }) => [key, asRead[key] ?? blank])),
  });
  const [failure, setFailure] = useState<string>();
  const [changes, setChanges] = useState<ColleagueChange[]>();
  const accepts = (key: string, value: unknown) =>
    z.safeParse(endpoint.input.shape[key], value).success;

  /** Shows each error at its field, or above the buttons if the form has no such field. */
  function showProblems(problems: Record<string, string>, otherwise?: string) {
    const first = fields.find(({ key }) => key in problems);
    const homeless = Object.entries(problems).filter(
      ([path]) => !fields.some(({ key }) => key === path),
    );
    form.setErrors(problems);
    setFailure(first ? homeless[0]?.[1] : (otherwise ?? homeless[0]?.[1]));
    if (first) form.getInputNode(first.key)?.focus();
  }

  /** Takes over a colleague's changes, except to the fields that were changed here too. */
  function mergeColleagueChanges(current: Record<string, unknown>) {
    const found = findChanges(fields, { asRead, typed: form.values, current });
    for (const { field, after, clashes } of found)
      if (!clashes) form.setFieldValue(field.key, after);
    // Ignore the inputs that this form neither shows nor sends.
    const known = Object.entries(current).filter(
      ([key]) => key in form.values || asRead[key] !== undefined,
    );
    setAsRead({ ...asRead, ...Object.fromEntries(known) });
    setChanges(found);
  }

  const { run, isPending } = useCommand(endpoint, {
    success,
    onError(error) {
      const refusal = error instanceof ApiError ? error : undefined;
      if (refusal?.current) mergeColleagueChanges(refusal.current);
      else showProblems(refusal?.fields ?? {}, error.message);
    },
    onDone(output) {
      setAttempt(newAttempt());
      if (!props.staysOpen) onClose();
      onDone?.(output);
    },
  });

  const entered = fields.map(({ key }) => {
    const value = form.values[key] ?? '';
    const nothing = accepts(key, null) ? null : undefined;
    return [key, value === '' ? nothing : value];
  });
  const input = { ...asRead, ...Object.fromEntries(entered) };

  function submit() {
    const { problems } = checkInput(endpoint, input);
    showProblems(problems ?? {});
    if (problems) return;
    setChanges(undefined);
    run(input, attempt);
  }

  const body = (
    <form id={formId} noValidate onSubmit={form.onSubmit(submit)}>
      <div className={classes.fields}>
        {children && <div>{children}</div>}
        {fields.map(
          ({ key, blank: _blank, format: _format, render, half, adapt, ...options }, index) => (
            <div key={key} data-half={half || undefined}>
              {render(
                {
                  ...options,
                  ...adapt?.(form.values),
                  ...form.getInputProps(key),
                  withAsterisk: !accepts(key, undefined) && !accepts(key, null),
                  ...(index === 0 && { 'data-autofocus': true }),
                },
                controls,
              )}
            </div>
          ),
        )}
        {props.preview?.(input)}
        {changes && (
          <div ref={bringIntoView}>
            <ColleagueChanges changes={changes} />
          </div>
        )}
        {failure && (
          <div ref={bringIntoView}>
            <Notice tone="danger">{failure}</Notice>
          </div>
        )}
      </div>
    </form>
  );

  const cancelButton = (
    <Button
      variant="default"
      disabled={isPending}
      onClick={onClose}
      data-autofocus={fields.length === 0 || undefined}
    >{t`Cancel`}</Button>
  );
  const submitButton = (
    <Button
      type="submit"
      form={formId}
      loading={isPending}
      color={destructive ? 'red.9' : undefined}
    >
      {submitLabel ?? t`Save`}
    </Button>
  );

  return { body, cancelButton, submitButton, isPending, isDirty: form.isDirty() };
}
