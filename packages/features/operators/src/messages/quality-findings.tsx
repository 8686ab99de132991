import { listFindings } from '@evcs/contract/messages';
import { findingDays } from '@evcs/domain/messages';
import { formatDateTime } from '@evcs/domain/time';
import { EmptyState, formatNumber, LoadingState, QueryFailure, useCheckedQuery } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, Group, Stack, Text } from '@mantine/core';
import { useState } from 'react';
import { DialectNotice } from '../links/dialect-notice.tsx';
import { FindingList } from './finding-list.tsx';
import { UnreadFields } from './unread-fields.tsx';

const pageSize = 10;

function OtherDialects({ operatorId }: { operatorId?: string }) {
  const { t } = useLingui();
  const { data } = useCheckedQuery(listFindings, { operatorId, group: 'otherDialect' });
  const signs = data?.items ?? [];
  const keyOf = (sign: (typeof signs)[number]) => `${sign.operatorId} ${sign.field}`;
  const firsts = signs.filter((sign) => sign === signs.find((each) => keyOf(each) === keyOf(sign)));
  return firsts.map((first) => (
    <DialectNotice
      key={keyOf(first)}
      operatorId={first.operatorId}
      dialect={first.field}
      title={first.title}
    >
      {signs
        .filter((sign) => keyOf(sign) === keyOf(first))
        .map((sign) => {
          const times = formatNumber(sign.count);
          const lastSeen = formatDateTime(new Date(sign.lastSeen));
          return (
            <Text key={sign.id} size="xs" mt={4}>
              <code>
                {sign.interface}: {sign.example}
              </code>{' '}
              · {t`Count ${times} · last seen ${lastSeen}`}
            </Text>
          );
        })}
    </DialectNotice>
  ));
}

function Deviations({ operatorId }: { operatorId?: string }) {
  const { t } = useLingui();
  const [page, setPage] = useState(1);
  const { data, error, retry } = useCheckedQuery(listFindings, {
    operatorId,
    group: 'deviations',
    page,
    pageSize,
  });
  if (error) return <QueryFailure error={error} onRetry={retry} />;
  if (!data) return <LoadingState />;
  if (data.total === 0) {
    return (
      <EmptyState
        title={t`No findings in the last ${findingDays} days`}
        description={t`A message that departs from the standard, or whose data is doubtful, shows here with how to mend it.`}
      />
    );
  }

  const count = data.total;
  const first = (page - 1) * pageSize + 1;
  const last = Math.min(page * pageSize, count);
  return (
    <div>
      <FindingList
        findings={data.items}
        noteOf={(finding) => {
          const times = formatNumber(finding.count);
          const lastSeen = formatDateTime(new Date(finding.lastSeen));
          return <Text c="dimmed">{t`Count ${times} · last seen ${lastSeen}`}</Text>;
        }}
      />
      {count > pageSize && (
        <Group gap={8} mt={16}>
          <Text c="dimmed" mr="auto">{t`Findings ${first} to ${last} of ${count}`}</Text>
          <Button variant="default" disabled={page === 1} onClick={() => setPage(page - 1)}>
            {t`Previous page`}
          </Button>
          <Button variant="default" disabled={last === count} onClick={() => setPage(page + 1)}>
            {t`Next page`}
          </Button>
        </Group>
      )}
    </div>
  );
}

/** The recent findings of one operator, or of all that the account sees. It goes inside a card. */
export const QualityFindings = ({ operatorId }: { operatorId?: string }) => (
  <Stack gap={20}>
    <OtherDialects operatorId={operatorId} />
    <Deviations operatorId={operatorId} />
    <UnreadFields operatorId={operatorId} />
  </Stack>
);
