import { useLingui } from '@lingui/react/macro';
import { Text } from '@mantine/core';
import type * as z from 'zod';
import { field } from './fields.tsx';
import type { FormDialogProps } from './form-dialog.tsx';
import { FormDialog } from './lazy-form-dialog.tsx';

interface ConfirmDialogProps<Input extends z.ZodObject, Output> extends Omit<
  FormDialogProps<Input, Output>,
  'fields' | 'children'
> {
  submitLabel: string;
  /** The name of the record that the command acts on. */
  subject: string;
  /** Says what will happen to the record, and whether that can be undone. */
  consequence: string;
  /** To ask the user for a reason, name the endpoint's input that takes it. */
  reason?: NoInfer<keyof z.input<Input> & string>;
}

export function ConfirmDialog<Input extends z.ZodObject, Output>({
  subject,
  consequence,
  reason,
  ...form
}: ConfirmDialogProps<Input, Output>) {
  const { t } = useLingui();
  return (
    <FormDialog destructive {...form} fields={reason ? [field.longText(reason, t`Reason`)] : []}>
      <Text fw={600}>{subject}</Text>
      <Text c="dimmed" mt={4}>
        {consequence}
      </Text>
    </FormDialog>
  );
}
