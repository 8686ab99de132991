import { useAccess } from '@evcs/access';
import { queryFor } from '@evcs/api-client';
import { listClaims } from '@evcs/contract/grant-claims';
import { claimStatusLabels } from '@evcs/domain/grants';
import {
  Card,
  Concerns,
  EmptyState,
  formatNumber,
  LoadingState,
  PageLink,
  QueryFailure,
  usePage,
  useText,
  yuan,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';

const waiting = { waiting: 'submit', sort: '-amount' } as const;

/** The grants that an operator can claim now, the largest first. */
export function OwnClaims() {
  const { t } = useLingui();
  const text = useText();
  const { linkTo } = usePage();
  const mayRead = useAccess().can('grant:read');
  const { data, error, refetch } = useQuery({
    ...queryFor(listClaims, { ...waiting, pageSize: 10 }),
    enabled: mayRead,
  });
  if (!mayRead) return null;
  const title = t`Money to claim`;
  const count = data?.total ?? 0;
  return (
    <Card
      title={title}
      actions={
        <PageLink to="claimList" query={count > 0 ? waiting : {}}>
          {count > 0 ? t`Claims: ${count}` : t`All claims`}
        </PageLink>
      }
    >
      {!data &&
        (error ? <QueryFailure error={error} onRetry={() => void refetch()} /> : <LoadingState />)}
      {data && count === 0 && <EmptyState title={t`Nothing can be claimed now`} />}
      {data && count > 0 && (
        <>
          <Text fz={28} fw={600} lh={1.2} mb={12}>
            {yuan + formatNumber(data.totals.amount)}
          </Text>
          <Concerns
            title={title}
            items={data.items.map(({ id, programme, cityName, amount, status }) => ({
              key: id,
              name: cityName ?? programme.name,
              href: linkTo('claim', { id }),
              aside: yuan + formatNumber(amount),
              reasons: [
                { tone: 'neutral', text: programme.name },
                ...(status === 'returned'
                  ? [{ tone: 'danger', text: text(claimStatusLabels[status].label) } as const]
                  : []),
              ],
            }))}
          />
        </>
      )}
    </Card>
  );
}
