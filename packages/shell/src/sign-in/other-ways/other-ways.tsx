import { useLingui } from '@lingui/react/macro';
import { Anchor, Button, Text } from '@mantine/core';
import { IconKey } from '@tabler/icons-react';
import { useConsole } from '../../console-store.ts';
import { messageOf, useSession } from '../../session/session-store.ts';
import { entrancePaths } from '../entrance-paths.ts';
import { useEntrance } from '../use-entrance.ts';

function signInElsewhere() {
  void import('./social-sign-in.ts')
    .then(({ redirectToProvider }) => redirectToProvider())
    .catch((error: unknown) => useSession.setState({ failure: messageOf(error) }));
}

export function SignInAlternatives() {
  const { t } = useLingui();
  const isOperator = useConsole(({ audience }) => audience === 'operator');
  const { data } = useEntrance();
  const provider = data?.socialLogin?.name;
  return (
    <>
      {data?.socialLogin && (
        <Button
          variant="default"
          size="md"
          mt={12}
          fullWidth
          leftSection={<IconKey size={18} stroke={1.6} />}
          onClick={signInElsewhere}
        >
          {provider ? t`Continue with ${provider}` : t`Use single sign-on`}
        </Button>
      )}
      {data && data.registration !== 'closed' && (
        <Text c="dimmed" ta="center" mt={16}>
          {t`No account yet?`}{' '}
          <Anchor href={`#${entrancePaths.register}`} fw={500} underline="always" inherit>
            {isOperator ? t`Apply as an operator` : t`Request an account`}
          </Anchor>
        </Text>
      )}
    </>
  );
}
