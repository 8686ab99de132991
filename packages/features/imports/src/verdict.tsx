import { Card } from '@evcs/ui';
import { Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';

interface VerdictProps {
  headline: string;
  detail: string;
  actions: ReactNode;
  /** Notices that the sender should read before going on. */
  children?: ReactNode;
}

/** Where a step stands, beside the buttons that lead on from it. */
export function Verdict({ headline, detail, actions, children }: VerdictProps) {
  return (
    <Card>
      <Stack gap="sm">
        <Group justify="space-between" gap="sm">
          <Stack gap={2} flex="1 1 320px" role="status">
            <Text fz={17} fw={600}>
              {headline}
            </Text>
            <Text c="dimmed">{detail}</Text>
          </Stack>
          <Group gap="sm">{actions}</Group>
        </Group>
        {children}
      </Stack>
    </Card>
  );
}
