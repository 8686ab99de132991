import { queryFor } from '@evcs/api-client';
import { getLink, linkLabels } from '@evcs/contract/links';
import { Card, FieldGrid, LoadingState, QueryFailure } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { LinkTools } from '../pulls/link-tools.tsx';
import { InboundKeyButtons } from './key-buttons.tsx';
import { UrlStatus } from './url-status.tsx';

/** The link in brief, on its operator's page. */
export function LinkOverview({ id }: { id: string }) {
  const { t } = useLingui();
  const { data, error, refetch } = useQuery(queryFor(getLink, { id }));
  if (!data) {
    return error ? <QueryFailure error={error} onRetry={() => void refetch()} /> : <LoadingState />;
  }
  return (
    <>
      <Card title={t`Link settings`} actions={<InboundKeyButtons link={data} />}>
        <FieldGrid
          record={data}
          fields={(column) => [
            column.text('baseUrl', t`Operator's URL`),
            column.custom('urlStatus', linkLabels.urlStatus, (link) => <UrlStatus link={link} />),
            column.time('lastInboundAt', linkLabels.lastSuccessfulPush),
            column.time('lastOutboundAt', linkLabels.lastSuccessfulCall),
            column.time('inboundKeysAt', linkLabels.keysIssued),
          ]}
        />
      </Card>
      <LinkTools operatorId={id} calls={data.checklist} />
    </>
  );
}
