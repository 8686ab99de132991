import { ApiError } from '@evcs/api-client';
import { isPassword, minPasswordLength } from '@evcs/domain/validators';
import { useLingui } from '@lingui/react/macro';
import { Button, PasswordInput, TextInput } from '@mantine/core';
import { IconLock, IconUser } from '@tabler/icons-react';
import { type SyntheticEvent, useRef, useState } from 'react';
import { messageOf, useSession } from '../session/session-store.ts';
import { CaptchaField } from './captcha/captcha-field.tsx';
import { useCaptcha } from './captcha/use-captcha.ts';
import { DemoHint } from './demo-hint.tsx';
import { FailureNote } from './failure-note.tsx';
import { SignInAlternatives } from './other-ways/other-ways.tsx';
import classes from './sign-in-form.module.css';
import { signIn } from './sign-in.ts';

const fieldStyle = { size: 'md', classNames: { root: classes.field, label: classes.label } };

export function SignInForm() {
  const { t } = useLingui();
  const [username, setUsername] = useState('');
  const [password, setPassword] = useState('');
  const [submitted, setSubmitted] = useState(false);
  const [pending, setPending] = useState(false);
  const [needsCaptcha, setNeedsCaptcha] = useState(false);
  const captcha = useCaptcha(needsCaptcha);
  const failure = useSession((state) => state.failure);
  const usernameField = useRef<HTMLInputElement>(null);
  const passwordField = useRef<HTMLInputElement>(null);

  const usernameError = !username.trim() && t`The username cannot be empty`;
  const passwordError =
    !isPassword(password) && t`The password cannot be less than ${minPasswordLength} characters`;

  function showRefusal(error: unknown) {
    useSession.setState({ failure: messageOf(error) });
    if (needsCaptcha) captcha.renew();
    else setNeedsCaptcha(error instanceof ApiError && 'captcha' in error.fields);
  }

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    setSubmitted(true);
    if (usernameError || passwordError) {
      (usernameError ? usernameField : passwordField).current?.focus();
      return;
    }
    if (pending) return;
    setPending(true);
    useSession.setState({ failure: undefined });
    void signIn({ username: username.trim(), password, ...captcha.answer })
      .catch(showRefusal)
      .finally(() => setPending(false));
  }

  function pickAccount(name: string) {
    setUsername(name);
    passwordField.current?.focus();
  }

  return (
    <form onSubmit={submit} noValidate>
      <FailureNote>{failure}</FailureNote>
      <TextInput
        {...fieldStyle}
        ref={usernameField}
        label={t`Username`}
        name="username"
        autoComplete="username"
        autoCapitalize="none"
        spellCheck={false}
        leftSection={<IconUser size={18} stroke={1.6} />}
        value={username}
        onChange={(event) => setUsername(event.currentTarget.value)}
        error={submitted && usernameError}
      />
      <PasswordInput
        {...fieldStyle}
        ref={passwordField}
        label={t`Password`}
        name="password"
        autoComplete="current-password"
        leftSection={<IconLock size={18} stroke={1.6} />}
        visibilityToggleButtonProps={{ 'aria-label': t`Show or hide`, tabIndex: 0 }}
        value={password}
        onChange={(event) => setPassword(event.currentTarget.value)}
        error={submitted && passwordError}
      />
      {needsCaptcha && <CaptchaField {...fieldStyle} captcha={captcha} />}
      <Button type="submit" size="md" mt={4} fullWidth loading={pending}>
        {t`Sign in`}
      </Button>
      <SignInAlternatives />
      <DemoHint onPick={pickAccount} />
    </form>
  );
}
