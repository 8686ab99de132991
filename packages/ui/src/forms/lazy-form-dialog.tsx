import { lazy, Suspense } from 'react';
import type * as z from 'zod';
import type * as forms from './form-dialog.tsx';
import type { FormProps } from './use-endpoint-form.tsx';

// Most visits to a list open no form, so the code loads with the first one.
const load = () => import('./form-dialog.tsx');

// `lazy` forgets a component's type parameters.
const LazyDialog = lazy(async () => ({
  default: (await load()).FormDialog,
})) as typeof forms.FormDialog;
const LazyCard = lazy(async () => ({ default: (await load()).FormCard })) as typeof forms.FormCard;

/** A form for one endpoint, in a dialog. */
export const FormDialog = <Input extends z.ZodObject, Output>(
  props: forms.FormDialogProps<Input, Output>,
) => (
  <Suspense>
    <LazyDialog {...props} />
  </Suspense>
);

/** A form for one endpoint, as a page. */
export const FormCard = <Input extends z.ZodObject, Output>(props: FormProps<Input, Output>) => (
  <Suspense>
    <LazyCard {...props} />
  </Suspense>
);
