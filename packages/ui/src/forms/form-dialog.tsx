import { useLingui } from '@lingui/react/macro';
import { Button, Group, Stack } from '@mantine/core';
import { useState } from 'react';
import type * as z from 'zod';
import { Card } from '../card/card.tsx';
import { Dialog } from '../dialog/dialog.tsx';
import classes from './form.module.css';
import { type FormProps, useEndpointForm } from './use-endpoint-form.tsx';

export interface FormDialogProps<Input extends z.ZodObject, Output> extends FormProps<
  Input,
  Output
> {
  width?: number;
}

export function FormDialog<Input extends z.ZodObject, Output>(
  props: FormDialogProps<Input, Output>,
) {
  const { t } = useLingui();
  const { body, cancelButton, submitButton, isPending, isDirty } = useEndpointForm(props);
  const [isAsking, setAsking] = useState(false);

  // Escape and the close icon are easy to hit by mistake, so they ask first. The Cancel button does
  // not ask.
  function leave() {
    if (isPending) return;
    if (isDirty) setAsking(true);
    else props.onClose();
  }

  return (
    <>
      <Dialog
        title={props.title}
        width={props.width}
        footer={
          <>
            {cancelButton}
            {submitButton}
          </>
        }
        onClose={leave}
      >
        {body}
      </Dialog>
      {isAsking && (
        <Dialog
          title={t`Discard what you typed?`}
          width={380}
          footer={
            <>
              <Button
                variant="default"
                data-autofocus
                onClick={() => setAsking(false)}
              >{t`Keep editing`}</Button>
              <Button color="red.9" onClick={props.onClose}>{t`Discard`}</Button>
            </>
          }
          onClose={() => setAsking(false)}
        >
          {t`It has not been saved.`}
        </Dialog>
      )}
    </>
  );
}

/** The same form as a page of its own. */
export function FormCard<Input extends z.ZodObject, Output>(props: FormProps<Input, Output>) {
  const { body, cancelButton, submitButton } = useEndpointForm(props);
  return (
    <Card title={props.title}>
      <Stack gap={16} className={classes.page}>
        {body}
        <Group gap={8}>
          {submitButton}
          {cancelButton}
        </Group>
      </Stack>
    </Card>
  );
}
