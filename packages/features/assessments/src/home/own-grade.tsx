import { useAccess } from '@evcs/access';
import { queryFor } from '@evcs/api-client';
import { getRemedies, listOperatorScores } from '@evcs/contract/assessments';
import {
  assessedPeriodName,
  assessmentStatusLabels,
  indicatorLabels,
} from '@evcs/domain/assessments';
import {
  Bars,
  Card,
  EmptyState,
  formatNumber,
  GradeSpread,
  LabelBadge,
  LoadingState,
  QueryFailure,
  RecordLink,
  useText,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';

/** An operator's latest score, which is the running quarter's once that has one, and what would raise it most. */
export function OwnGrade() {
  const { t } = useLingui();
  const text = useText();
  const mayRead = useAccess().can('assessment:read');
  const { data, error, refetch } = useQuery({
    ...queryFor(listOperatorScores, {}),
    enabled: mayRead,
  });
  const [latest] = data ?? [];
  const remedies =
    useQuery({
      ...queryFor(getRemedies, { id: latest?.assessment.id ?? '' }),
      enabled: !!latest,
    }).data?.slice(0, 3) ?? [];
  if (!mayRead) return null;
  const title = t`Your score`;
  if (!latest) {
    const waiting = error ? (
      <QueryFailure error={error} onRetry={() => void refetch()} />
    ) : (
      <LoadingState />
    );
    return (
      <Card title={title}>
        {data ? <EmptyState title={t`No station has been scored yet`} /> : waiting}
      </Card>
    );
  }
  const { id, period, status } = latest.assessment;
  return (
    <Card
      title={title}
      note={text(assessedPeriodName(period))}
      actions={<RecordLink kind="assessment" id={id}>{t`Each station`}</RecordLink>}
    >
      <Stack gap={10}>
        <Group gap={8}>
          <Text fz={28} fw={600} lh={1.2}>
            {formatNumber(latest.score, 1)}
          </Text>
          <LabelBadge {...assessmentStatusLabels[status]} />
        </Group>
        <GradeSpread counts={latest} />
        {remedies.length > 0 && (
          <Text component="h3" size="sm" c="dimmed" mt={8}>{t`What to mend first`}</Text>
        )}
        <Bars
          bars={remedies.map(({ key, gain, stations }) => {
            const count = formatNumber(stations);
            return {
              key,
              name: text(indicatorLabels[key]),
              aside: t`Stations: ${count}`,
              value: `+${formatNumber(gain, 2)}`,
              share: gain / (remedies[0]?.gain || 1),
              tone: 'warning',
            };
          })}
        />
      </Stack>
    </Card>
  );
}
