import { queryFor } from '@evcs/api-client';
import { listIssuedReports } from '@evcs/contract/reports';
import { formatDateTime } from '@evcs/domain/time';
import { Card, LoadingState, QueryFailure, StatusBadge, usePage } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import classes from './report.module.css';

export function IssuedReports({ shown }: { shown: string | undefined }) {
  const { t } = useLingui();
  const { linkTo } = usePage();
  const { data, error, refetch, isPending } = useQuery(queryFor(listIssuedReports, {}));
  return (
    <Card title={t`Issued reports`}>
      {isPending && <LoadingState />}
      {error && <QueryFailure error={error} onRetry={() => void refetch()} />}
      {data?.length === 0 && (
        <Text
          size="sm"
          c="dimmed"
        >{t`None yet. Once a period is over, issue its report to keep the figures that you sent.`}</Text>
      )}
      <div className={classes.issues}>
        {data?.map(({ id, title, issuedAt, issuedBy, replacedBy }) => (
          <a key={id} href={linkTo('report', { issue: id })} aria-current={id === shown}>
            {title}
            <small>
              {`${issuedBy} · ${formatDateTime(new Date(issuedAt)).slice(0, 16)}`}
              {replacedBy && (
                <>
                  {' '}
                  <StatusBadge tone="neutral">{t`Superseded`}</StatusBadge>
                </>
              )}
            </small>
          </a>
        ))}
      </div>
    </Card>
  );
}
