import { queryFor } from '@evcs/api-client';
import { getPulls, type Pull, pullLabels, pullNow } from '@evcs/contract/pulls';
import { Card, LocalTable, QueryFailure, StatusBadge, useCommand, useReloading } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Alert, Button, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import classes from './pulls.module.css';

const isUnderWay = ({ state }: Pull) => state === 'queued' || state === 'running';

export function LastPulls({ operatorId: id, mayPull }: { operatorId: string; mayPull: boolean }) {
  const { t } = useLingui();
  useReloading([getPulls], 15);
  const { data, error, refetch } = useQuery({
    ...queryFor(getPulls, { id }),
    refetchInterval: ({ state }) => state.data?.pulls.some(isUnderWay) && 1500,
  });
  const { run } = useCommand(pullNow, { success: t`The pull is queued` });
  const kinds = {
    changedStations: { name: t`Changed stations`, schedule: t`Every hour` },
    allStations: { name: t`Full station list`, schedule: t`Every night` },
    statuses: { name: t`Connector statuses`, schedule: t`Every 15 minutes` },
    statistics: { name: t`Yesterday's statistics`, schedule: t`Daily, before 06:00` },
  };
  const states = {
    queued: { tone: 'neutral', label: t`Waiting to pull` },
    running: { tone: 'info', label: t`Pulling` },
    succeeded: { tone: 'success', label: t`Pulled` },
    incomplete: { tone: 'warning', label: t`Pulled in part` },
    failed: { tone: 'danger', label: t`Pull failed` },
  } as const;
  const lacks = {
    inDialect: t`Not part of this dialect`,
    atOperator: t`The operator has no such interface`,
  };
  const title = t`Last pulls`;

  if (error) {
    return (
      <Card title={title}>
        <QueryFailure error={error} onRetry={() => void refetch()} />
      </Card>
    );
  }
  return (
    <Card
      flush
      title={title}
      note={
        data?.isTesting && t`While testing, a pull is checked and logged, and nothing is stored`
      }
    >
      {data?.obstacle && (
        <Alert color="yellow" mx={16} mb={12}>
          {data.obstacle}
        </Alert>
      )}
      <LocalTable
        title={title}
        rows={data?.pulls}
        rowKey={({ kind }) => kind}
        columns={(column) => [
          column.custom('name', t`What is pulled`, ({ kind }) => kinds[kind].name),
          column.custom('schedule', t`How often`, ({ kind, lacking }) =>
            lacking === 'inDialect' ? null : kinds[kind].schedule,
          ),
          column.custom('result', t`Last result`, ({ state, cause, lacking }) =>
            lacking ? (
              <StatusBadge tone="neutral">{lacks[lacking]}</StatusBadge>
            ) : (
              state && (
                <>
                  <StatusBadge tone={states[state].tone}>{states[state].label}</StatusBadge>
                  {cause && <Text className={classes.cause}>{cause}</Text>}
                </>
              )
            ),
          ),
          column.number('count', t`Records read`),
          column.time('attemptedAt', pullLabels.lastAttempt),
          column.time('succeededAt', pullLabels.lastSuccessfulPull),
          ...(mayPull
            ? [
                column.custom(
                  'pull',
                  t`Pull by hand`,
                  (pull) =>
                    pull.lacking !== 'inDialect' && (
                      <Button
                        variant="subtle"
                        size="compact-sm"
                        disabled={Boolean(data?.obstacle)}
                        onClick={() => run({ id, kind: pull.kind })}
                      >
                        {t`Pull now`}
                      </Button>
                    ),
                ),
              ]
            : []),
        ]}
      />
    </Card>
  );
}
