import { useLingui } from '@lingui/react/macro';
import { Alert, Anchor, Text } from '@mantine/core';
import { IconCircleCheck, IconLock } from '@tabler/icons-react';
import { useState } from 'react';
import { useConsole } from '../console-store.ts';
import { paths } from '../constants.ts';
import { PageLoading } from '../loading/page-loading.tsx';
import { EntranceFrame } from '../sign-in/entrance-frame.tsx';
import { FailureNote } from '../sign-in/failure-note.tsx';
import { useEntrance } from '../sign-in/use-entrance.ts';
import { RegisterForm } from './register-form.tsx';

function Registration({ isOperator }: { isOperator: boolean }) {
  const { t } = useLingui();
  const { data, error, isLoading } = useEntrance();
  const [isSent, setSent] = useState(false);

  if (isSent) {
    return (
      <Alert mt={24} icon={<IconCircleCheck />} title={t`Your request is waiting for review`}>
        {t`Once it is approved, sign in with the username and password that you chose. Until then, signing in tells you that it is still waiting.`}
      </Alert>
    );
  }
  if (data && data.registration !== 'closed') {
    return <RegisterForm withCompany={isOperator} onSent={() => setSent(true)} />;
  }
  if (isLoading) return <PageLoading />;
  if (error) return <FailureNote>{error.message}</FailureNote>;
  return (
    <Alert mt={24} color="gray" icon={<IconLock />} title={t`Registration is closed`}>
      {t`Ask an administrator to make an account for you.`}
    </Alert>
  );
}

export function RegisterPage() {
  const { t } = useLingui();
  const isOperator = useConsole(({ audience }) => audience === 'operator');
  const title = isOperator ? t`Apply as an operator` : t`Request an account`;
  return (
    <EntranceFrame title={title} heading={title} wide>
      <Registration isOperator={isOperator} />
      <Text ta="center" mt={16}>
        <Anchor href={`#${paths.signIn}`} fw={500} inherit>{t`Back to sign-in`}</Anchor>
      </Text>
    </EntranceFrame>
  );
}
