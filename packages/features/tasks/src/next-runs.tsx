import { queryFor } from '@evcs/api-client';
import { previewSchedule } from '@evcs/contract/tasks';
import { formatTime, Notice } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Box, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';

/** The server reads the schedule, so that what is shown is what will happen. */
export function NextRuns({ schedule: typed }: { schedule: string }) {
  const { t } = useLingui();
  const [schedule] = useDebouncedValue(typed.trim(), 300);
  const { data, error } = useQuery({
    ...queryFor(previewSchedule, { schedule }),
    enabled: schedule !== '',
    placeholderData: keepPreviousData,
  });
  if (!schedule) return null;
  if (error) return <Notice tone="warning">{error.message}</Notice>;
  return (
    <Box
      component="section"
      aria-label={t`Next runs`}
      p={12}
      mih={150}
      bdrs={6}
      bg="var(--evcs-subtle-bg)"
    >
      <Text fw={600}>{t`Next runs`}</Text>
      {data?.map((at) => (
        <Text key={at} style={{ fontVariantNumeric: 'tabular-nums' }}>
          {formatTime(at)}
        </Text>
      ))}
    </Box>
  );
}
