import { useAccess } from '@evcs/access';
import { queryFor } from '@evcs/api-client';
import { labels } from '@evcs/contract/labels';
import { feedLabels, getOwnFeed } from '@evcs/contract/workbench';
import {
  Card,
  Concerns,
  EmptyState,
  formatNumber,
  formatTime,
  LoadingState,
  PageLink,
  QueryFailure,
  useReloading,
  useText,
  useToday,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useFeedTroubles } from './feed-troubles.ts';

const Line = ({ label, children }: { label: string; children: ReactNode }) => (
  <Group justify="space-between" gap={8} fz="sm">
    <Text span inherit c="dimmed">
      {label}
    </Text>
    {children}
  </Group>
);

/** Whether an operator's own data is arriving. */
export function OwnFeed() {
  const { t } = useLingui();
  const text = useText();
  const today = useToday();
  const troublesOf = useFeedTroubles();
  const mayRead = useAccess().can('message:read');
  const {
    data: feed,
    error,
    refetch,
  } = useQuery({ ...queryFor(getOwnFeed, {}), enabled: mayRead });
  useReloading([getOwnFeed], 60);
  if (!mayRead) return null;
  const title = t`Your data`;
  if (!feed) {
    const waiting = error ? (
      <QueryFailure error={error} onRetry={() => void refetch()} />
    ) : (
      <LoadingState />
    );
    return (
      <Card title={title}>
        {feed === null ? <EmptyState title={t`Your feed is not live yet`} /> : waiting}
      </Card>
    );
  }
  const reasons = troublesOf(feed);
  const hasSent = (feed.dataUpTo ?? feed.lastBillAt ?? feed.lastStatusAt) !== null;
  const tone = reasons[0]?.tone ?? (hasSent ? 'success' : 'neutral');
  return (
    <Card title={title} actions={<PageLink to="dataQuality">{t`Data quality`}</PageLink>}>
      <Text fz={28} fw={600} lh={1.2} mb={12} data-tone={tone} c="var(--tone)">
        {reasons.length > 0 ? t`Needs a look` : hasSent ? t`All is well` : t`Nothing yet`}
      </Text>
      <Stack gap={6} mb={12}>
        {feed.sendsFiles ? (
          <Line label={text(feedLabels.filesUpTo)}>{feed.dataUpTo ?? '—'}</Line>
        ) : (
          <>
            <Line label={text(feedLabels.lastStatus)}>{formatTime(feed.lastStatusAt)}</Line>
            <Line label={text(labels.lastBill)}>{formatTime(feed.lastBillAt)}</Line>
            <Line label={text(feedLabels.ordersOfTheDay)}>
              <PageLink to="orderList" query={{ from: today, to: today }}>
                {formatNumber(feed.orders)}
              </PageLink>
            </Line>
            <Line label={t`A week ago, by this time`}>{formatNumber(feed.weekAgo)}</Line>
          </>
        )}
      </Stack>
      {reasons.length > 0 && (
        <Concerns title={title} items={[{ key: 'own', name: t`Today`, reasons }]} />
      )}
    </Card>
  );
}
