import { useLingui } from '@lingui/react/macro';
import { EntranceFrame } from './entrance-frame.tsx';
import { SignInForm } from './sign-in-form.tsx';

export function SignInPage() {
  const { t } = useLingui();
  return (
    <EntranceFrame title={t`Sign in`} heading={t`Welcome back`}>
      <SignInForm />
    </EntranceFrame>
  );
}
