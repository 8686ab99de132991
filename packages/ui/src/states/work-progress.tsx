import { useLingui } from '@lingui/react/macro';
import { Button, Group, Progress, Stack, Text } from '@mantine/core';

interface WorkProgressProps {
  label: string;
  /** From 0 to 1. Left out while the end is unknown. */
  share?: number;
  note?: string;
  onCancel?: () => void;
}

export function WorkProgress({ label, share, note, onCancel }: WorkProgressProps) {
  const { t } = useLingui();
  return (
    <Stack gap="xs" py="lg">
      <Group justify="space-between">
        <Text fw={600}>{label}</Text>
        {onCancel && <Button variant="default" onClick={onCancel}>{t`Stop`}</Button>}
      </Group>
      <Progress aria-label={label} value={(share ?? 1) * 100} animated={share === undefined} />
      {note && <Text c="dimmed">{note}</Text>}
    </Stack>
  );
}
