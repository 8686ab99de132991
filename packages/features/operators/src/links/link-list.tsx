import { listLinks } from '@evcs/contract/links';
import { linkMode, operatorAccessStatus } from '@evcs/domain/enums';
import { filter, ListPage, useReloading } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Standing } from '../directory/standing.tsx';
import { useAccessActions } from '../directory/use-access-actions.tsx';
import { UrlStatus, urlStatusOptions } from './url-status.tsx';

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
          filter.enumeration('accessStatus', t`Access status`, operatorAccessStatus),
          filter.select('urlStatus', t`URL status`, urlStatusOptions),
          filter.select('waiting', t`Open request`, requests),
          filter.enumeration('linkMode', t`Link mode`, linkMode),
        ]}
        columns={(column) => [
          column.text('name', t`Operator`, {
            link: ({ id }) => ({ kind: 'link', id }),
            maxWidth: 200,
          }),
          column.id('operatorId', 'OperatorID'),
          column.custom('accessStatus', t`Access status`, (link) => <Standing operator={link} />),
          column.enumeration('linkMode', t`Link mode`, linkMode),
          column.text('baseUrl', t`Operator's URL`, { maxWidth: 260 }),
          column.custom('urlStatus', t`URL status`, (link) => <UrlStatus link={link} />),
          column.time('lastInboundAt', t`Last successful push`),
          column.time('lastOutboundAt', t`Last successful call`),
          column.time('inboundKeysAt', t`Keys issued`, { hidden: true }),
        ]}
        rowActions={actionsFor}
        emptyHint={t`Each operator gets a link when it is added, or when its application is approved.`}
      />
      {dialog}
    </>
  );
}
