import { labels } from '@evcs/contract/labels';
import { linkLabels, listLinks, urlStatuses } from '@evcs/contract/links';
import { operatorLabels } from '@evcs/contract/operators';
import { linkMode, operatorAccessStatus } from '@evcs/domain/enums';
import { optionsOf } from '@evcs/domain/text';
import { filter, ListPage, useReloading } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Standing } from '../directory/standing.tsx';
import { useAccessActions } from '../directory/use-access-actions.tsx';
import { UrlStatus } from './url-status.tsx';

const requests = [{ value: 'live', label: { zh: '申请正式接入', en: 'Asked to go live' } }];

export function LinkList() {
  const { t } = useLingui();
  useReloading([listLinks], 30);
  const { dialog, actionsFor } = useAccessActions();
  return (
    <>
      <ListPage
        endpoint={listLinks}
        title={t`Link settings`}
        filters={[
          filter.search(t`Name, id or URL`),
          filter.enumeration('accessStatus', operatorLabels.accessStatus, operatorAccessStatus),
          filter.select('urlStatus', linkLabels.urlStatus, optionsOf(urlStatuses)),
          filter.select('waiting', t`Open request`, requests),
          filter.enumeration('linkMode', operatorLabels.linkMode, linkMode),
        ]}
        columns={(column) => [
          column.text('name', labels.operator, {
            link: ({ id }) => ({ kind: 'link', id }),
            maxWidth: 200,
          }),
          column.id('operatorId', 'OperatorID'),
          column.custom('accessStatus', operatorLabels.accessStatus, (link) => (
            <Standing operator={link} />
          )),
          column.enumeration('linkMode', operatorLabels.linkMode, linkMode),
          column.text('baseUrl', t`Operator's URL`, { maxWidth: 260 }),
          column.custom('urlStatus', linkLabels.urlStatus, (link) => <UrlStatus link={link} />),
          column.time('lastInboundAt', linkLabels.lastSuccessfulPush),
          column.time('lastOutboundAt', linkLabels.lastSuccessfulCall),
          column.time('inboundKeysAt', linkLabels.keysIssued, { hidden: true }),
        ]}
        rowActions={actionsFor}
        emptyHint={t`Each operator gets a link when it is added, or when its application is approved.`}
      />
      {dialog}
    </>
  );
}
