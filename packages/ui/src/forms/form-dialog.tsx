import { ApiError } from '@evcs/api-client';
import type { Endpoint } from '@evcs/contract/endpoint';
import { useLingui } from '@lingui/react/macro';
import { Button } from '@mantine/core';
import { useForm } from '@mantine/form';
import { type ReactNode, useId, useState } from 'react';
import * as z from 'zod';
import { checkInput } from '../check-input.ts';
import { Dialog } from '../dialog/dialog.tsx';
import { Notice } from '../states/notice.tsx';
import { controls } from './controls.ts';
import type { Field } from './fields.tsx';
import classes from './form-dialog.module.css';
import { useCommand } from './use-command.ts';

export interface FormDialogProps<Input extends z.ZodObject, Output> {
  endpoint: Endpoint<Input, z.ZodType<Output>>;
  title: string;
  fields: Field<NoInfer<keyof z.input<Input> & string>>[];
  /** What the fields start with, and inputs that have no field, such as `id`. */
  values?: NoInfer<Partial<z.input<Input>>>;
  /** A verb. "Save" by default. */
  submitLabel?: string;
  destructive?: boolean;
  width?: number;
  /** The toast that says what happened. */
  success: string | ((output: NoInfer<Output>) => string);
  onDone?: (output: NoInfer<Output>) => void;
  /** `onClose` does not follow success, for a caller that shows the answer in the form's place. */
  staysOpen?: boolean;
  onClose: () => void;
  /** Shown above the fields. */
  children?: ReactNode;
  /** Shown under the fields, from what would be sent so far. */
  preview?: (input: Record<string, unknown>) => ReactNode;
}

/** In a tall form, the reason for a refusal would be below the fold. */
const bringIntoView = (element: HTMLElement | null) =>
  element?.scrollIntoView({ block: 'nearest' });

/** A form for one endpoint, checked by that endpoint's schema and then by the server. */
export function FormDialog<Input extends z.ZodObject, Output>(
  props: FormDialogProps<Input, Output>,
) {
  const { title, fields, values, submitLabel, destructive, success, onDone, onClose, children } =
    props;
  const endpoint: Endpoint<z.ZodObject, z.ZodType<Output>> = props.endpoint;
  const { t } = useLingui();
  const formId = useId();
  const given: Record<string, unknown> = { ...values };
  const form = useForm<Record<string, unknown>>({
    initialValues: Object.fromEntries(fields.map(({ key, blank }) => [key, given[key] ?? blank])),
  });
  const [failure, setFailure] = useState<string>();
  const accepts = (key: string, value: unknown) =>
    z.safeParse(endpoint.input.shape[key], value).success;

  /** Each cause goes to its field, and one that has no field goes above the buttons. */
  function showProblems(problems: Record<string, string>, otherwise?: string) {
    const first = fields.find(({ key }) => key in problems);
    const homeless = Object.entries(problems).filter(
      ([path]) => !fields.some(({ key }) => key === path),
    );
    form.setErrors(problems);
    setFailure(first ? homeless[0]?.[1] : (otherwise ?? homeless[0]?.[1]));
    if (first) form.getInputNode(first.key)?.focus();
  }

  const { run, isPending } = useCommand(endpoint, {
    success,
    onError: (error) => showProblems(error instanceof ApiError ? error.fields : {}, error.message),
    onDone(output) {
      if (!props.staysOpen) onClose();
      onDone?.(output);
    },
  });

  const entered = fields.map(({ key }) => {
    const value = form.values[key] ?? '';
    const nothing = accepts(key, null) ? null : undefined;
    return [key, value === '' ? nothing : value];
  });
  const input = { ...given, ...Object.fromEntries(entered) };

  function submit() {
    const { problems } = checkInput(endpoint, input);
    showProblems(problems ?? {});
    if (!problems) run(input);
  }

  const footer = (
    <>
      <Button
        variant="default"
        disabled={isPending}
        onClick={onClose}
        data-autofocus={fields.length === 0 || undefined}
      >{t`Cancel`}</Button>
      <Button
        type="submit"
        form={formId}
        loading={isPending}
        color={destructive ? 'red.9' : undefined}
      >
        {submitLabel ?? t`Save`}
      </Button>
    </>
  );

  return (
    <Dialog
      title={title}
      width={props.width}
      footer={footer}
      onClose={() => isPending || onClose()}
    >
      <form id={formId} noValidate onSubmit={form.onSubmit(submit)}>
        <div className={classes.fields}>
          {children && <div>{children}</div>}
          {fields.map(({ key, blank: _blank, render, half, adapt, ...options }, index) => (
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
          ))}
          {props.preview?.(input)}
          {failure && (
            <div ref={bringIntoView}>
              <Notice tone="danger">{failure}</Notice>
            </div>
          )}
        </div>
      </form>
    </Dialog>
  );
}
