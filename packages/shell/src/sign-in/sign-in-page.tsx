import { useLingui } from '@lingui/react/macro';
import { EntranceFrame } from './entrance-frame.tsx';
import { SignInForm } from './sign-in-form.tsx';
import { OrUnfinished } from './or-unfinished.tsx';

export function SignInPage() {
  const { t } = useLingui();
  return (
    <OrUnfinished>
      <EntranceFrame title={t`Sign in`} heading={t`Welcome back`}>
        <SignInForm />
      </EntranceFrame>
    </OrUnfinished>
  );
}
