import { lazy, Suspense } from 'react';
import type * as z from 'zod';
import type { FormDialog as Loaded, FormDialogProps } from './form-dialog.tsx';

// `lazy` forgets a component's type parameters.
const Form = lazy(async () => ({
  default: (await import('./form-dialog.tsx')).FormDialog,
})) as typeof Loaded;

/** A form for one endpoint. Most visits to a list open none, so its code loads with the first. */
export const FormDialog = <Input extends z.ZodObject, Output>(
  props: FormDialogProps<Input, Output>,
) => (
  <Suspense>
    <Form {...props} />
  </Suspense>
);
