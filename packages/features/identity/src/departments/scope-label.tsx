import type { Department } from '@evcs/contract/departments';
import { useLingui } from '@lingui/react/macro';
import { Text } from '@mantine/core';

export function ScopeLabel({ scope, scopeName }: Pick<Department, 'scope' | 'scopeName'>) {
  const { t } = useLingui();
  if (scopeName === null) return <Text span inherit c="dimmed">{t`No data scope`}</Text>;
  return (
    <>
      {scopeName} {!scope && <Text span size="xs" c="dimmed">{t`inherited`}</Text>}
    </>
  );
}
