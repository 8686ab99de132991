import { ApiError, call, newAttempt } from '@evcs/api-client';
import type { InputOf } from '@evcs/contract/endpoint';
import { register } from '@evcs/contract/registration';
import { useLingui } from '@lingui/react/macro';
import { Button, PasswordInput, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { FailureNote } from '../sign-in/failure-note.tsx';
import { CompanyFields } from './company-fields.tsx';
import { PhoneFields } from './phone-fields.tsx';
import classes from './register-form.module.css';
import { useRegisterForm } from './use-register-form.ts';
import { useState } from 'react';

export function RegisterForm({
  withCompany,
  onSent,
}: {
  withCompany: boolean;
  onSent: () => void;
}) {
  const { t } = useLingui();
  const form = useRegisterForm(withCompany);
  const [attempt] = useState(newAttempt);
  const { mutate, isPending, error } = useMutation({
    mutationFn: (input: InputOf<typeof register>) => call(register, input, attempt),
    onSuccess: onSent,
    onError: (refusal) => form.setErrors(refusal instanceof ApiError ? refusal.fields : {}),
  });

  const field = (name: string) => ({ size: 'md', required: true, ...form.getInputProps(name) });
  const secret = {
    autoComplete: 'new-password',
    visibilityToggleButtonProps: { 'aria-label': t`Show or hide` },
  };
  const focusFirst = (errors: object) =>
    document
      .querySelector<HTMLElement>(
        Object.keys(errors)
          .map((path) => `[data-path="${path}"]`)
          .join(),
      )
      ?.focus();

  return (
    <form onSubmit={form.onSubmit((input) => mutate(input), focusFirst)} noValidate>
      {withCompany && <CompanyFields form={form} />}
      <fieldset className={classes.fields}>
        {withCompany && <legend>{t`Your account`}</legend>}
        <TextInput
          label={t`Username`}
          autoComplete="username"
          autoCapitalize="none"
          spellCheck={false}
          {...field('username')}
        />
        <TextInput label={t`Your name`} autoComplete="name" {...field('displayName')} />
        <PasswordInput label={t`Password`} {...secret} {...field('password')} />
        <PasswordInput label={t`Password again`} {...secret} {...field('passwordAgain')} />
        <PhoneFields form={form} />
        {!withCompany && (
          <TextInput
            className={classes.whole}
            label={t`Note for the administrator`}
            placeholder={t`Your department, and what you need access to`}
            {...field('note')}
            required={false}
          />
        )}
      </fieldset>
      {error && <FailureNote>{error.message}</FailureNote>}
      <Button type="submit" size="md" mt={error ? 4 : 24} fullWidth loading={isPending}>
        {t`Submit for review`}
      </Button>
    </form>
  );
}
