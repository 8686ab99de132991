import { ApiError, call } from '@evcs/api-client';
import type { SignInStep } from '@evcs/contract/endpoint';
import { changePassword } from '@evcs/contract/profile';
import { beginSecondFactor, sendSecondFactor } from '@evcs/contract/second-factor';
import { userLabels } from '@evcs/contract/users';
import { useText } from '@evcs/ui/language';
import { CodeForm, Enrolment, usePasswordRules } from '@evcs/ui/second-factor';
import { useLingui } from '@lingui/react/macro';
import { Box, Button, PasswordInput, Stack, Text } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { paths } from '../../constants.ts';
import { replaceWith } from '../../routing/navigate.ts';
import { endSession } from '../../session/session-store.ts';
import { EntranceFrame } from '../entrance-frame.tsx';
import { FailureNote } from '../failure-note.tsx';

function NewPassword({ onDone }: { onDone: () => void }) {
  const { t } = useLingui();
  const text = useText();
  const rules = usePasswordRules();
  const [values, setValues] = useState({
    currentPassword: '',
    newPassword: '',
    repeatedPassword: '',
  });
  const { mutate, error, isPending } = useMutation({
    mutationFn: () => call(changePassword, values),
    onSuccess: onDone,
  });
  const causes: Record<string, string | undefined> = error instanceof ApiError ? error.fields : {};
  const input = (name: keyof typeof values) => ({
    size: 'md',
    autoComplete: name === 'currentPassword' ? 'current-password' : 'new-password',
    value: values[name],
    error: causes[name],
    onChange: ({ target }: { target: { value: string } }) =>
      setValues({ ...values, [name]: target.value }),
  });
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        mutate();
      }}
    >
      <Stack gap={12}>
        <Text size="sm">{t`Your password has expired, is too weak, or was chosen by someone else.`}</Text>
        {error && Object.keys(causes).length === 0 && <FailureNote>{error.message}</FailureNote>}
        <PasswordInput label={t`Current password`} {...input('currentPassword')} />
        <PasswordInput
          label={text(userLabels.newPassword)}
          description={rules}
          {...input('newPassword')}
        />
        <PasswordInput label={t`New password again`} {...input('repeatedPassword')} />
        <Button type="submit" size="md" loading={isPending}>{t`Change password`}</Button>
      </Stack>
    </form>
  );
}

function Enrol({ onDone }: { onDone: () => void }) {
  // Each call makes a new secret, so it is made only once.
  const { data, error } = useQuery({
    queryKey: [beginSecondFactor.path],
    queryFn: () => call(beginSecondFactor, {}),
    staleTime: 'static',
  });
  return data ? (
    <Enrolment offer={data} onDone={onDone} />
  ) : (
    <FailureNote>{error?.message}</FailureNote>
  );
}

function startAgain() {
  endSession();
  replaceWith(paths.signIn);
}

/** The steps between a right password and the console. */
export function FinishSignIn({
  steps,
  resume,
}: {
  steps: SignInStep[];
  resume: () => Promise<void>;
}) {
  const { t } = useLingui();
  const [at, setAt] = useState(0);
  const step = steps[at] ?? 'code';
  const onDone = () => (at + 1 < steps.length ? setAt(at + 1) : void resume());
  const heading = {
    code: t`Second factor`,
    password: t`Choose a new password`,
    enrol: t`Add a second factor`,
  }[step];
  return (
    <EntranceFrame title={heading} heading={heading}>
      <Box mt={20}>
        {step === 'code' && (
          <CodeForm
            description={t`The six digits in your authenticator app, or a recovery code.`}
            submitLabel={t`Sign in`}
            send={(code) => call(sendSecondFactor, { code })}
            onDone={onDone}
          />
        )}
        {step === 'password' && <NewPassword onDone={onDone} />}
        {step === 'enrol' && <Enrol onDone={onDone} />}
        <Button variant="subtle" mt={8} fullWidth onClick={startAgain}>{t`Start again`}</Button>
      </Box>
    </EntranceFrame>
  );
}
