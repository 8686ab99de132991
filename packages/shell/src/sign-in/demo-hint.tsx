import type { Audience } from '@evcs/domain/audiences';
import { useLingui } from '@lingui/react/macro';
import { Button, Group, Paper, Text } from '@mantine/core';
import { useConsole } from '../console-store.ts';
import { useSite } from '../site/use-site.ts';

const demoAccounts: Record<Audience, string[]> = {
  operations: ['admin', 'finance'],
  government: ['gov', 'gov-city'],
  operator: ['operator'],
};

export function DemoHint({ onPick }: { onPick: (username: string) => void }) {
  const { t } = useLingui();
  const audience = useConsole((state) => state.audience);
  if (!useSite()?.demo) return null;

  return (
    <Paper mt={24} p={12} radius="md" bg="var(--evcs-subtle-bg)" bd="1px solid var(--evcs-border)">
      <Group gap={8}>
        <Text fz={13} fw={500} mr="auto">{t`Demo accounts`}</Text>
        {demoAccounts[audience].map((name) => (
          <Button
            key={name}
            variant="default"
            size="compact-sm"
            fz={13}
            onClick={() => onPick(name)}
          >
            {name}
          </Button>
        ))}
      </Group>
      <Text fz="xs" c="dimmed" mt={6}>
        {t`The server printed their password when it started. All data is generated.`}
      </Text>
    </Paper>
  );
}
